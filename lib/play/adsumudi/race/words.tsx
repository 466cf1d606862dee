import type { ReactNode } from "react";
import type { Card } from "@/lib/games/adsumudi/card";
import type { Looking, News, Taken } from "@/lib/games/adsumudi/race/state";
import { verdictOf } from "@/lib/games/adsumudi/work";
import type { Seat } from "@/lib/games/game";
import { printExpression } from "@/lib/math/print";
import { listed } from "@/lib/platform/language/lists";
import { does, whose } from "@/lib/play/boards/table/names";
import { classNames } from "@/lib/ui/class-names";
import { counted } from "../level-words";
import { FaultWords } from "../verdict-words";
import type { RaceProps } from "./seating";

export const LARGE = "font-display font-semibold text-ink text-lg leading-tight tablet:text-3xl roomy:text-4xl";

/** More voters than this are counted, not named, so that the words fit a phone. */
const MOST_NAMED = 2;

export function nameOf({ occupants }: RaceProps, seat: Seat): string {
  return occupants[seat]?.name ?? "";
}

/** Why the last call failed stays on show through a vote to skip. On a phone, the two take the headline's room. */
export function LookingWords({ table, phase }: { readonly table: RaceProps; readonly phase: Looking }): ReactNode {
  const { card, racers, goal } = table.view.game;
  const asking = racers.flatMap(({ skips }, seat) => (skips ? [nameOf(table, seat)] : []));
  const voting = asking.length > 0;
  return (
    <>
      <p className={classNames(LARGE, voting && phase.news !== null && "not-tablet:sr-only")}>
        Who can make {card.target}?
      </p>
      <div className="roomy:*:mt-3">
        {phase.news && (
          <p>
            <NewsWords table={table} news={phase.news} card={card} />
          </p>
        )}
        {voting && (
          <p>
            {asking.length > MOST_NAMED ? `${asking.length} players` : listed(asking)} would like to skip. Everyone must
            agree.
          </p>
        )}
        {!phase.news && !voting && <p>Call when you have it. The first to {counted(goal, "card")} wins.</p>}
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
  if (news.kind === "skipped") return "That card has gone under the deck. Here is a new one.";
  const name = nameOf(table, news.seat);
  if (news.kind === "missed" && news.reply?.kind === "answered" && !news.reply.verdict.ok) {
    return (
      <>
        Good try! <FaultWords fault={news.reply.verdict} card={card} />
      </>
    );
  }
  return `${whose(name)} ${news.kind === "out-of-time" ? "time ran out" : "call is over"}. Nothing is lost: keep looking.`;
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
        {phase.news && <NewsWords table={table} news={phase.news} card={card} />} Make {card.target} from{" "}
        {card.numbers.join(", ")}.
      </>
    );
  }
  const name = nameOf(table, phase.seat);
  if (phase.kind === "showing") return `${name} called Adsumudi.`;
  if (phase.kind === "over") return `${does(name, "win")} the race.`;
  return `${equationOf(phase)}. ${does(name, "have", "has")} ${counted(racers[phase.seat]?.score ?? 0, "card")}.`;
}
