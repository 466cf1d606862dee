import type { Metadata } from "next";
import type { ReactNode } from "react";
import { reportAssignments } from "@/lib/assignments/report";
import { AssignmentList } from "@/lib/assignments/screens/assignment-list";
import { ClassShell } from "@/lib/classes/screens/class-shell";
import { requireScope } from "@/lib/reports/scope";
import { read } from "@/lib/server/read";
import { remove, stop } from "./actions";

export const metadata: Metadata = { title: "Assignments" };

interface Props {
  readonly params: Promise<{ id: string }>;
}

export default async function AssignmentsPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const scope = await read((db, viewer) => requireScope(db, viewer, id, {}));
  const reports = await read((db) => reportAssignments(db, scope));
  return (
    <ClassShell taught={scope.taught} current="assignments">
      <AssignmentList scope={scope} reports={reports} actions={{ stop, remove }} />
    </ClassShell>
  );
}
