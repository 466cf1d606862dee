"use client";

import { Play, Shapes } from "lucide-react";
import { type ReactNode, useDeferredValue, useState } from "react";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { useWatched } from "@/lib/play/device/outbox/watch";
import { showAddress } from "@/lib/play/pictures/address";
import { ButtonLink } from "@/lib/ui/button";
import { classNames } from "@/lib/ui/class-names";
import { Dialog } from "@/lib/ui/dialog";
import { Monster } from "@/lib/ui/monster";
import { type ChartKnowledge, countFacts, type FactCounts, loadChartKnowledge } from "./chart-knowledge";
import { FactGrid, type GridFact, GridKey, sumInSight } from "./fact-grid";
import { FactsBar, factsHeadline } from "./facts-bar";

const WORDS = wordsOf("factCharts");

/** Until the device has been read. */
const UNREAD: FactCounts = { all: 1, met: 0, known: 0 };

/** The two charts, filled as far as this device's player knows them. What is the same for everyone needs no script. */
export function FactsScreen(): ReactNode {
  const knowledge = useWatched(loadChartKnowledge);
  const counts = knowledge ? countFacts(knowledge) : UNREAD;
  return (
    <>
      <section className="flex flex-wrap items-center gap-x-4 gap-y-3">
        <Monster
          mood={counts.known > 0 ? "happy" : "idle"}
          number={counts.known > 0 ? counts.known : undefined}
          label={null}
          className="w-16 tablet:w-24"
        />
        <div className="flex flex-[1000] basis-48 flex-col gap-1.5">
          <h2 className={classNames("text-2xl tablet:text-3xl", !knowledge && "invisible")}>{factsHeadline(counts)}</h2>
          <FactsBar {...counts} />
          <p className="text-sm text-soft tablet:text-base">{WORDS.how}</p>
        </div>
        <ButtonLink href="/questions" tone="main" className="grow">
          <Play className="fill-current" />
          {WORDS.practise}
        </ButtonLink>
      </section>
      <GridKey />
      {knowledge && <Charts knowledge={knowledge} />}
    </>
  );
}

function Charts({ knowledge }: { readonly knowledge: ChartKnowledge }): ReactNode {
  const [tapped, setTapped] = useState<GridFact | null>(null);
  const opened = useDeferredValue(tapped);
  return (
    <>
      <div className="grid gap-x-10 gap-y-6 lg:grid-cols-[11fr_12fr]">
        {(["addition", "tables"] as const).map((chart) => {
          const { known, all } = countFacts(knowledge, chart);
          return (
            <section key={chart} className="flex flex-col gap-1">
              <div className="flex items-baseline justify-between gap-3">
                <h2 className="text-2xl">{WORDS.charts[chart]}</h2>
                {known > 0 && <p className="text-sm text-soft">{WORDS.knownOf({ known, all })}</p>}
              </div>
              <FactGrid chart={chart} knowledge={knowledge} onOpen={setTapped} />
            </section>
          );
        })}
      </div>
      <p className="text-sm text-soft">{WORDS.turnedRound}</p>
      <Dialog open={opened !== null} onClose={() => setTapped(null)} title={opened ? maths(sumInSight(opened)) : ""}>
        {opened && <OpenedFact {...opened} />}
      </Dialog>
    </>
  );
}

function OpenedFact({ fact, sum, knowledge }: GridFact): ReactNode {
  const pictureFirst = knowledge === "weak" || knowledge === "unseen";
  return (
    <>
      <p className="text-lg">{WORDS.opened[knowledge]}</p>
      <div className="flex flex-wrap gap-3 *:flex-auto">
        <ButtonLink href={showAddress(sum)} tone={pictureFirst ? "main" : "plain"}>
          <Shapes />
          {WORDS.picture}
        </ButtonLink>
        <ButtonLink href={`/questions?${new URLSearchParams({ facts: fact })}`} tone={pictureFirst ? "plain" : "main"}>
          <Play className="fill-current" />
          {WORDS.practiseOne}
        </ButtonLink>
      </div>
    </>
  );
}
