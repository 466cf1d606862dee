import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { wordsOf } from "@/lib/platform/language/words";
import { MakeDemo } from "@/lib/teaching/demo/screens/make-demo";
import { listRecentGroups } from "@/lib/teaching/focus-groups/read";
import { FocusGroupLine } from "@/lib/teaching/focus-groups/screens/group-list";
import { groupOffers } from "@/lib/teaching/focus-groups/screens/offer-group";
import { HeatMap } from "@/lib/teaching/reports/skills/screens/heat-map";
import { WeekScreen } from "@/lib/teaching/reports/week/screens/week-screen";
import { readWeek } from "@/lib/teaching/reports/week/week";
import type { ReportPageProps } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";
import { growDemoClass, startDemoClass } from "../actions";
import { makeFocusGroup } from "./groups/actions";

const WORDS = wordsOf("thisWeek");
const DEMO_WORDS = wordsOf("demoClass");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

async function WeekPage({ params, searchParams }: ReportPageProps): Promise<ReactNode> {
  const [{ id }, query] = await Promise.all([params, searchParams]);
  const week = await read((db, viewer) => readWeek(db, viewer, id, query));
  const groups = await read((db) => listRecentGroups(db, week.scope));
  return (
    <ClassShell taught={week.scope.taught} current="">
      <WeekScreen
        week={week}
        groups={<FocusGroupLine groups={groups} />}
        offerGroup={groupOffers(week.scope, groups, makeFocusGroup, "link")}
        beside={<HeatMap chart="tables" report={week} />}
        meanwhile={
          <MakeDemo start={startDemoClass} grow={growDemoClass} label={DEMO_WORDS.offer.button} size="medium" />
        }
      />
    </ClassShell>
  );
}

export default withOwnWords(WeekPage);
