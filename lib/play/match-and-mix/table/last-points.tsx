import { type ReactNode, useEffect, useState } from "react";
import { linesAt, POINTS } from "@/lib/games/match-and-mix/arrangement";
import type { Scored } from "@/lib/games/match-and-mix/state";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { boxOver, PITCH } from "./place-box";

const WORDS = wordsOf("matchAndMixTable");

/** Milliseconds. Labels cover other cards, so they do not stay. */
const LABEL_TIME = 2_500;

interface LastPointsProps {
  readonly table: readonly Scored[];
  readonly laid: Scored;
}

/** Marks the card that was laid last, and the lines that it scored for. It lies under the cards. */
export function ScoredLines({ table, laid }: LastPointsProps): ReactNode {
  const lines = Object.entries(linesAt(table, laid)).flatMap(([line, cards]) =>
    laid.awards.some((award) => award === line || award === "both-ways") ? [cards] : [],
  );
  return [[], ...lines].map((cards, index) => (
    <div key={index} style={boxOver([laid, ...cards], -4)} className="rounded-[24px] bg-yellow" />
  ));
}

/** Names each point beside its card, on the side towards `middle`, at a size that zooming does not change. */
export function PointLabels({
  laid,
  size,
  middle,
}: {
  readonly laid: Scored;
  readonly size: number;
  readonly middle: { readonly x: number; readonly y: number };
}): ReactNode {
  const [gone, setGone] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setGone(true), LABEL_TIME);
    return () => clearTimeout(timer);
  }, []);
  if (gone) return null;

  const [leftwards, upwards] = [laid.x > middle.x, laid.y > middle.y];
  return (
    <div
      aria-hidden
      style={{
        left: (laid.x + (leftwards ? -0.3 : 0.3)) * PITCH,
        top: (laid.y + (upwards ? -0.4 : 0.4)) * PITCH,
        scale: PITCH / size,
      }}
      className="pointer-events-none absolute z-20 size-0"
    >
      <div
        className={`absolute flex flex-col gap-1 motion-safe:animate-pop ${leftwards ? "inset-e-0 items-end" : "inset-s-0 items-start"} ${upwards ? "bottom-0" : "top-0"}`}
      >
        {laid.awards.map((award) => (
          <span
            key={award}
            dir="auto"
            className="whitespace-nowrap rounded-full border-2 border-edge bg-yellow px-2 font-display font-semibold text-on-yellow text-sm roomy:text-lg"
          >
            {maths(`+${POINTS[award]}`)} {WORDS.awards[award]}
          </span>
        ))}
      </div>
    </div>
  );
}
