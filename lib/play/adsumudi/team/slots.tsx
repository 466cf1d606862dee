import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { LEAST_SIZE } from "@/lib/games/adsumudi/card";
import { answerIn, slotsToFill, type TeamView } from "@/lib/games/adsumudi/team/view";
import { printExpression } from "@/lib/math/print";
import { separator } from "@/lib/platform/language/lists";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import type { Occupant } from "@/lib/play/boards/table/board";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { classNames } from "@/lib/ui/class-names";
import { Equation } from "@/lib/ui/equation";

const WORDS = wordsOf("adsumudiTeam");

interface SlotsProps {
  readonly game: TeamView;
  readonly occupants: readonly Occupant[];
  /** A column to read from across a room, in place of a strip beside the tiles. */
  readonly large?: boolean;
}

/** A card's slots: filled, asked for, or still to come. */
export function Slots({ game, occupants, large = false }: SlotsProps): ReactNode {
  const [asked] = slotsToFill(game);
  return (
    <ol
      aria-label={WORDS.slots}
      className={classNames(
        "cramped:grid-flow-row cramped:grid-cols-2!",
        "grid gap-1.5 pb-1 [--lift:0.1875rem] roomy:gap-3",
        large
          ? "min-h-0 flex-auto auto-rows-fr tight:gap-1 tight:[--lift:1px] tight:[--outline:1px]"
          : "shrink-0 grid-cols-4 tight:gap-1 short:w-[4.5rem] short:auto-rows-fr short:grid-cols-1",
      )}
    >
      {game.slots.map((slot) => {
        const found = answerIn(game, slot);
        return (
          <li
            key={`${slot.level} ${Boolean(found)}`}
            aria-current={slot === asked || undefined}
            className={classNames(
              "flex min-w-0 items-center rounded-xl leading-tight",
              large
                ? "flex-wrap content-center justify-between gap-x-3 px-3 py-0.5 tight:gap-x-1 tight:px-2 tight:py-0"
                : "flex-col justify-center py-0.5",
              found && "piece bg-accent text-on-accent motion-safe:animate-pop",
              slot === asked && "piece chosen",
              !found && slot !== asked && "border-2 border-soft/50 border-dashed text-soft",
            )}
          >
            <span className={classNames("text-xs", large ? "roomy:text-lg" : "tablet:text-sm")}>
              {LEVEL_NAMES[slot.level]}
              {found &&
                large &&
                !game.wholeClass &&
                found.seat !== null &&
                `${separator()}${isolated(occupants[found.seat]?.name ?? "")}`}
              {found?.helped && large && `${separator()}${WORDS.withHelp}`}
            </span>{" "}
            <span
              className={classNames(
                "flex items-center font-display font-semibold",
                large
                  ? "text-lg tablet:text-2xl tight:text-sm tight:leading-none roomy:text-[length:min(2.25rem,4.5dvh)]"
                  : "text-sm tight:text-xs tablet:text-base roomy:text-2xl",
              )}
            >
              {found && !large && <Check strokeWidth={3.5} className="size-[1.25em] tablet:hidden" />}
              <span className={classNames(found && !large && "not-tablet:sr-only")}>
                {found ? (
                  <Equation>{printExpression(found.expression)}</Equation>
                ) : (
                  WORDS[slot.sizes.length > 1 ? "slotLeastSize" : "slotSize"]({ count: LEAST_SIZE[slot.level] })
                )}
              </span>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
