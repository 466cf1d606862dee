import type { ReactNode } from "react";
import type { Card } from "@/lib/games/adsumudi/card";
import type { Looking, News, Taken } from "@/lib/games/adsumudi/race/state";
import { verdictOf } from "@/lib/games/adsumudi/work";
import type { Seat } from "@/lib/games/game";
import { printExpression } from "@/lib/math/print";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { isYou } from "@/lib/play/boards/table/names";
import { classNames } from "@/lib/ui/class-names";
import { FaultWords } from "../verdict-words";
import type { RaceProps } from "./seating";

const WORDS = wordsOf("raceNews");

export const LARGE = "font-display font-semibold text-ink text-lg leading-tight tablet:text-3xl roomy:text-4xl";

/** More voters than this are counted, not named, so that the words fit a phone. */
const MOST_NAMED = 2;

function nameOf({ occupants }: RaceProps, seat: Seat): string {
  return occupants[seat]?.name ?? "";
}

/** What a seat has done, said to the reader if it is theirs. */
export function newsOf(table: RaceProps, seat: Seat, news: Exclude<keyof typeof WORDS.you, "has">): string {
  const name = nameOf(table, seat);
  return isYou(name) ? WORDS.you[news] : WORDS.named[news]({ name });
}

/** Why the last call failed stays on show through a vote to skip. On a phone, the two take the headline's room. */
export function LookingWords({ table, phase }: { readonly table: RaceProps; readonly phase: Looking }): ReactNode {
  const { card, racers, goal } = table.view.game;
  const asking = racers.flatMap(({ skips }, seat) => (skips ? [nameOf(table, seat)] : []));
  const voting = asking.length > 0;
  return (
    <>
      <p className={classNames(LARGE, voting && phase.news !== null && "not-tablet:sr-only")}>
        {WORDS.whoCan({ target: card.target })}
      </p>
      <div className="roomy:*:mt-3">
        {phase.news && (
          <p>
            <NewsWords table={table} news={phase.news} card={card} />
          </p>
        )}
        {voting && (
          <p>
            {asking.length > MOST_NAMED
              ? WORDS.skipAskedByMany({ count: asking.length })
              : WORDS.skipAsked({ names: listed(asking) })}
          </p>
        )}
        {!phase.news && !voting && <p>{WORDS.howToWin({ goal })}</p>}
      </div>
    </>
  );
}

function NewsWords({
  table,
  news,
  card,
}: {
  readonly table: RaceProps;
  readonly news: News;
  readonly card: Card;
}): ReactNode {
  if (news.kind === "skipped") return WORDS.skipped;
  if (news.kind === "missed" && news.reply?.kind === "answered" && !news.reply.verdict.ok) {
    return (
      <>
        {WORDS.goodTry} <FaultWords fault={news.reply.verdict} card={card} />
      </>
    );
  }
  return newsOf(table, news.seat, news.kind === "out-of-time" ? "outOfTime" : "callOver");
}

export function equationOf({ work }: Taken): string {
  const verdict = verdictOf(work);
  return verdict?.ok ? `${printExpression(verdict.expression)} = ${work.card.target}` : "";
}

/** All that someone who cannot see the table needs at the start of each phase. */
export function Commentary({ table }: { readonly table: RaceProps }): ReactNode {
  const { card, phase, racers } = table.view.game;
  if (phase.kind === "looking") {
    return (
      <>
        {phase.news && <NewsWords table={table} news={phase.news} card={card} />}{" "}
        {WORDS.task({ target: card.target, numbers: listed(card.numbers, "comma") })}
      </>
    );
  }
  if (phase.kind === "showing") return newsOf(table, phase.seat, "calledAloud");
  if (phase.kind === "over") return newsOf(table, phase.seat, "wins");
  const name = nameOf(table, phase.seat);
  const taken = { equation: equationOf(phase), count: racers[phase.seat]?.score ?? 0 };
  return isYou(name) ? WORDS.you.has(taken) : WORDS.named.has({ ...taken, name });
}
