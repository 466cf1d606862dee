import type { ReactNode } from "react";
import type { TeamView } from "@/lib/games/adsumudi/team/view";
import type { TableView } from "@/lib/games/table/at-table";
import { printExpression } from "@/lib/math/print";
import { wordsOf } from "@/lib/platform/language/words";
import { Panel } from "@/lib/ui/panel";
import { finished } from "../table/finished";
import { ScrollingList } from "../ways/scrolling-list";
import { WayWall } from "../ways/way-wall";

const WORDS = wordsOf("adsumudiTeam");
const TABLE_WORDS = wordsOf("adsumudiTable");

/** How many have filled every slot, and nothing of what they said. */
export function FinishedCount({ view }: { readonly view: TableView<TeamView> }): ReactNode {
  return (
    <Panel className="flex min-h-0 flex-1 flex-col items-center justify-center gap-3">
      <p className="text-center text-soft roomy:text-3xl">
        {TABLE_WORDS.finished({
          ...finished(view),
          count: (done) => (
            <b className="block font-display font-semibold text-5xl text-accent roomy:text-9xl">{done}</b>
          ),
        })}
      </p>
    </Panel>
  );
}

/** The different ways that a class found, side by side, to talk about. */
export function ClassSolutions({ game: { solutions } }: { readonly game: TeamView }): ReactNode {
  const ways = solutions.map(({ expression, size, count }) => {
    const equation = printExpression(expression);
    return { equation, forms: [equation], size, count };
  });
  return (
    <ScrollingList label={WORDS.classFound}>
      <WayWall ways={ways} />
    </ScrollingList>
  );
}
