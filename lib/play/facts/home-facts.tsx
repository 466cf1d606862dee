"use client";

import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { useWatched } from "@/lib/play/device/outbox/watch";
import { Link } from "@/lib/ui/link";
import { countFacts, type FactCounts, loadChartKnowledge } from "./chart-knowledge";
import { FactsBar, factsHeadline } from "./facts-bar";

const WORDS = wordsOf("facts");

async function loadCounts(): Promise<FactCounts> {
  return countFacts(await loadChartKnowledge());
}

const BOX =
  "grid min-h-12 min-w-0 flex-1 content-center gap-1 rounded-2xl border-2 px-3 font-medium text-sm leading-tight tablet:min-h-14 tablet:px-4 tablet:text-base tight:min-h-11 tight:gap-0.5 tight:text-xs";

/** It leads to the charts once the player has met a fact. It is the same size before then, and while that is found out. */
export function HomeFacts(): ReactNode {
  const counts = useWatched(loadCounts);
  if (!counts?.met) {
    return <p className={`${BOX} border-line border-dashed text-soft`}>{counts && WORDS.toCome}</p>;
  }
  return (
    <Link href="/facts" className={`${BOX} border-line bg-surface hover:border-accent`}>
      {factsHeadline(counts)}
      <FactsBar {...counts} />
      <span className="sr-only">{WORDS.title}</span>
    </Link>
  );
}
