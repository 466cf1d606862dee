import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { wordsOf } from "@/lib/platform/language/words";
import { listRecentGroups } from "@/lib/teaching/focus-groups/read";
import { groupOffers } from "@/lib/teaching/focus-groups/screens/offer-group";
import { FindingScreen } from "@/lib/teaching/reports/week/screens/finding-screen";
import { readWeek } from "@/lib/teaching/reports/week/week";
import type { ReportPageProps } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";
import { makeFocusGroup } from "../../groups/actions";

const WORDS = wordsOf("findingPage");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

async function FindingPage({ params, searchParams }: ReportPageProps<"key">): Promise<ReactNode> {
  const [{ id, key }, query] = await Promise.all([params, searchParams]);
  const week = await read((db, viewer) => readWeek(db, viewer, id, query));
  const groups = await read((db) => listRecentGroups(db, week.scope));
  return (
    <ClassShell taught={week.scope.taught} current="">
      <FindingScreen
        week={week}
        findingKey={key}
        offerGroup={groupOffers(week.scope, groups, makeFocusGroup, "button")}
      />
    </ClassShell>
  );
}

export default withOwnWords(FindingPage);
