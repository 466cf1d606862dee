import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { wordsOf } from "@/lib/platform/language/words";
import { listRecentGroups } from "@/lib/teaching/focus-groups/read";
import { groupOffers } from "@/lib/teaching/focus-groups/screens/offer-group";
import { readPlaces } from "@/lib/teaching/reports/path/places";
import { ClassPath } from "@/lib/teaching/reports/path/screens/class-path";
import { gridInTurns } from "@/lib/teaching/reports/skills/grid";
import { readSkills, SKILL_DAYS } from "@/lib/teaching/reports/skills/report";
import { SkillsScreen } from "@/lib/teaching/reports/skills/screens/skills-screen";
import { type ReportPageProps, requireScope } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";
import { makeFocusGroup } from "../groups/actions";

const WORDS = wordsOf("skillsPage");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

async function SkillsPage({ params, searchParams }: ReportPageProps): Promise<ReactNode> {
  const [{ id }, query] = await Promise.all([params, searchParams]);
  const { report, places } = await read(async (db, viewer) => {
    const scope = await requireScope(db, viewer, id, query, { usualDays: SKILL_DAYS });
    const report = await readSkills(db, scope);
    return { report, places: query.view === "path" ? await readPlaces(db, report) : [] };
  });
  const groups = await read((db) => listRecentGroups(db, report.scope));
  return (
    <ClassShell taught={report.scope.taught} current="skills">
      <SkillsScreen
        offerGroup={groupOffers(report.scope, groups, makeFocusGroup, "button")}
        report={report}
        grid={await gridInTurns(report)}
        query={query}
        path={<ClassPath scope={report.scope} places={places} />}
      />
    </ClassShell>
  );
}

export default withOwnWords(SkillsPage);
