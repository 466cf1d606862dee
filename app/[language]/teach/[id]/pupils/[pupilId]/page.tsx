import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { wordsOf } from "@/lib/platform/language/words";
import { wantedIn } from "@/lib/platform/paging";
import { listGroups } from "@/lib/teaching/focus-groups/read";
import { GROUP_LIST, PupilsGroups } from "@/lib/teaching/focus-groups/screens/group-list";
import { requirePupilReport } from "@/lib/teaching/reports/pupil/report";
import { PupilScreen } from "@/lib/teaching/reports/pupil/screens/pupil-screen";
import { viewIn } from "@/lib/teaching/reports/pupil/views";
import type { ReportPageProps } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";
import { savePupilSettings } from "./actions";

const WORDS = wordsOf("pupilPage");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

async function PupilPage({ params, searchParams }: ReportPageProps<"pupilId">): Promise<ReactNode> {
  const [{ id, pupilId }, query] = await Promise.all([params, searchParams]);
  const report = await read((db, viewer) => requirePupilReport(db, viewer, id, pupilId, query));
  const groups = await read((db) => listGroups(db, report.scope, wantedIn(query, GROUP_LIST), report.pupil.id));
  const inGroups = groups.paging.pages > 1 || groups.rows.some(({ members }) => members.length > 0);
  return (
    <ClassShell taught={report.scope.taught} current="pupils">
      <PupilScreen
        report={report}
        view={viewIn(query, report.pupil)}
        save={savePupilSettings}
        groups={inGroups && <PupilsGroups page={groups} pupilId={report.pupil.id} />}
      />
    </ClassShell>
  );
}

export default withOwnWords(PupilPage);
