import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClassShell } from "@/lib/classes/screens/class-shell";
import type { Query } from "@/lib/reports/scope";
import { FindingScreen } from "@/lib/reports/week/screens/finding-screen";
import { readWeek } from "@/lib/reports/week/week";
import { read } from "@/lib/server/read";

export const metadata: Metadata = { title: "A finding" };

interface Props {
  readonly params: Promise<{ id: string; key: string }>;
  readonly searchParams: Promise<Query>;
}

export default async function FindingPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ id, key }, query] = await Promise.all([params, searchParams]);
  const week = await read((db, viewer) => readWeek(db, viewer, id, query));
  return (
    <ClassShell taught={week.scope.taught} current="">
      <FindingScreen week={week} findingKey={key} />
    </ClassShell>
  );
}
