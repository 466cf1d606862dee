"use client";

import { Grid3x3, type LucideIcon, MapIcon } from "lucide-react";
import type { ReactNode } from "react";
import { STOPS } from "@/lib/learning/path/stops";
import type { Whereabouts } from "@/lib/learning/path/whereabouts";
import { wordsOf } from "@/lib/platform/language/words";
import { loadLearner } from "@/lib/play/device/learner";
import { useWatched } from "@/lib/play/device/outbox/watch";
import { countFacts, type FactCounts, loadChartKnowledge } from "@/lib/play/facts/chart-knowledge";
import { FactsBar } from "@/lib/play/facts/facts-bar";
import { STOP_TITLES } from "@/lib/play/learning-words/path";
import { loadWhereabouts } from "@/lib/play/map/whereabouts";
import { Link } from "@/lib/ui/link";

const WORDS = wordsOf("myStanding");
const FACTS_WORDS = wordsOf("facts");
const MAP_WORDS = wordsOf("mapNames");

async function loadStanding(): Promise<{ readonly path: Whereabouts; readonly facts: FactCounts }> {
  return { path: await loadWhereabouts(await loadLearner()), facts: countFacts(await loadChartKnowledge()) };
}

/** Stops finished and facts known, each as the way to its own page. They are read from the device, as those pages are. */
export function Standing(): ReactNode {
  const { path, facts } = useWatched(loadStanding) ?? {};
  const finished = path?.finished.length ?? 0;
  return (
    <div className="grid grid-cols-2 gap-2 cramped:grid-cols-1 roomy:gap-4">
      <Count
        href="/map"
        Icon={MapIcon}
        title={MAP_WORDS.title}
        counts={path && { all: STOPS.length, met: finished, known: finished }}
        counted={WORDS.stopsFinished}
        note={path?.present ? WORDS.at({ title: STOP_TITLES[path.present.id] }) : WORDS.atEnd}
      />
      <Count
        href="/facts"
        Icon={Grid3x3}
        title={FACTS_WORDS.title}
        counts={facts}
        counted={WORDS.factsKnown}
        note={
          facts && facts.met > facts.known ? WORDS.onTheWay({ count: facts.met - facts.known }) : FACTS_WORDS.toCome
        }
      />
    </div>
  );
}

interface CountProps {
  readonly href: string;
  readonly Icon: LucideIcon;
  readonly title: string;
  /** Left out until it has been read. Its room is kept. */
  readonly counts?: FactCounts;
  readonly counted: typeof WORDS.factsKnown;
  readonly note: string;
}

function Count({ href, Icon, title, counts, counted, note }: CountProps): ReactNode {
  return (
    <Link
      href={href}
      className="piece pressable mb-1 flex flex-col gap-1 rounded-2xl bg-surface px-3 py-2 roomy:px-5 roomy:py-3"
    >
      <span className="flex items-center gap-1.5 font-display font-semibold text-accent roomy:text-xl">
        <Icon className="size-[1.1em] shrink-0" />
        {title}
      </span>{" "}
      <span className={counts ? "contents" : "invisible contents"}>
        <span className="text-sm roomy:text-lg">
          {counted({
            count: counts?.known ?? 0,
            b: (count) => (
              <strong className="font-display font-semibold text-3xl leading-none roomy:text-5xl">{count}</strong>
            ),
          })}
        </span>{" "}
        <FactsBar {...(counts ?? { all: 1, met: 0, known: 0 })} />
        <span className="min-h-lh text-soft text-xs roomy:text-sm">{note}</span>
      </span>
    </Link>
  );
}
