import { Equal, Lightbulb, Shapes, Undo2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { handInPlay } from "@/lib/games/sumtate/hand";
import type { SumtateMove, SumtateView } from "@/lib/games/sumtate/pieces";
import { numbersAt, squaresOf } from "@/lib/games/sumtate/tiles";
import type { Subject } from "@/lib/learning/pictures/subject";
import { sum } from "@/lib/math/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { type BoardProps, isPlayedAlone } from "@/lib/play/boards/table/board";
import { isYou } from "@/lib/play/boards/table/names";
import { PictureDialog } from "@/lib/play/pictures/picture-dialog";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { useKeys } from "@/lib/ui/use-keys";
import { TargetRow } from "./target-row";
import { Tray } from "./tray";
import { useTurn } from "./use-turn";
import { addition, advice, hinted, news, takeWords } from "./words";

const WORDS = wordsOf("sumtatePlay");
const SUBJECT_WORDS = wordsOf("pictureDialog");

export function Play({ step, ...table }: BoardProps<SumtateView, SumtateMove> & { readonly step: string }): ReactNode {
  const { view, occupants } = table;
  const { game } = view;
  const hand = handInPlay(game);
  const { chosen, leaving, choose, take, switchOver, undo, hint, showSum } = useTurn(table, step);
  const disc = useRef<HTMLDivElement>(null);

  const numbers = numbersAt(hand.board, chosen);
  const [pictured, setPictured] = useState<readonly Subject[]>([]);
  // Going over the target travels with the take, and "Add it up" is in the record. So the picture needs no move.
  const target = isPlayedAlone(table) && choose && !take && !hand.stuck ? hand.target : null;
  const isOver = target !== null && sum(numbers) > target;
  const showMe =
    target !== null && numbers.length > 0 && (isOver || game.help.sumShown)
      ? () => setPictured([{ kind: "total", numbers, target }])
      : undefined;

  useKeys(({ key, target: focused }) => {
    const square = hand.board.findIndex((tile, place) => `${tile}` === key && !chosen.includes(place));
    if (square >= 0) return () => choose?.([...chosen, square]);
    if (key === "Backspace") return () => choose?.(chosen.slice(0, -1));
    if (key === "Escape") return () => choose?.([]);
    // Once the sum is made, Enter takes it, even from a tile. Space still clears that tile's highlight.
    if (key === "Enter")
      return focused instanceof Element && focused.matches("a, button:not([data-square])") ? undefined : take;
    return { t: take, s: switchOver, u: undo, h: hint, m: showMe, "=": showSum }[key.toLowerCase()];
  });

  const showsSum = sum(numbers) === hand.target || game.help.sumShown;
  const working = numbers.length > 1 && showsSum ? `${addition(numbers)} = ${sum(numbers)}` : addition(numbers);
  const name = occupants[game.seat]?.name ?? "";
  const watching = !occupants.some(({ mine }) => mine);
  const words = isOver ? WORDS.tooMuch({ target }) : (advice(game) ?? (working ? null : news(game, occupants)));

  return (
    <div className="mx-auto grid size-full grid-cols-1 grid-rows-[auto_minmax(0,1fr)_auto] gap-2 tight:gap-y-1 wide:grid-cols-[minmax(0,6fr)_minmax(16rem,5fr)] wide:grid-rows-[auto_minmax(0,1fr)_auto] wide:gap-x-[3vw]">
      <TargetRow {...{ view, occupants, disc }} hungry={take !== undefined} />
      <Tray
        key={game.seat}
        label={isYou(name) ? WORDS.yourBoard : WORDS.boardOf({ name })}
        {...{ hand, chosen, leaving, disc }}
        marked={squaresOf(hand.board, hinted(game.help.hints), chosen)}
        onChoose={choose}
      />
      <ol
        aria-label={WORDS.takes}
        className="hidden flex-wrap content-center justify-center gap-2 overflow-hidden font-display font-semibold text-lg text-soft roomy:col-start-2 roomy:flex"
      >
        {hand.takes.map((each, turn) => (
          <li key={turn} className="rounded-xl border border-line bg-surface px-2.5 motion-safe:animate-pop">
            {maths(takeWords(hand, each))}
          </li>
        ))}
      </ol>
      <div className="flex flex-col gap-2 wide:col-start-2 wide:row-start-3 tight:gap-1 roomy:gap-4">
        <div className="@container flex h-[3rem] flex-col items-center justify-center text-center [--sum:1.5rem] tight:h-10 tight:[--sum:1.25rem] roomy:h-22 roomy:[--sum:3rem]">
          <p
            dir="ltr"
            aria-live="polite"
            data-read=""
            className="max-w-full shrink-0 truncate font-display font-semibold leading-[1.15]"
            style={{ fontSize: `clamp(1rem, ${Math.round(240 / (working.length + 1))}cqw, var(--sum))` }}
          >
            {maths(working)}
          </p>
          {words && (
            <p
              role={isOver ? "alert" : undefined}
              data-read=""
              className="text-sm text-soft tight:text-xs roomy:text-xl"
            >
              {words}
            </p>
          )}
        </div>
        <div
          hidden={watching}
          className="grid grid-cols-[2fr_1fr] cramped:grid-cols-2 gap-2 tight:*:min-h-11 roomy:*:min-h-18 roomy:*:text-4xl"
        >
          <Button data-take tone="accent" disabled={!take} onClick={take}>
            {WORDS.take}
          </Button>
          <Button tone="main" disabled={!switchOver} onClick={switchOver}>
            {WORDS.switch}
          </Button>
        </div>
        <div hidden={watching} className="mt-1 flex justify-center gap-2 tight:[&_svg]:hidden">
          {game.mode === "puzzle" && (
            <ChipButton data-repeats disabled={!undo} onClick={undo}>
              <Undo2 />
              {WORDS.undo}
            </ChipButton>
          )}
          {!table.withoutHints && (
            <ChipButton disabled={!hint} onClick={hint}>
              <Lightbulb />
              {WORDS.hint}
            </ChipButton>
          )}
          {/* One button, so that it keeps the keyboard's focus as it changes. */}
          {(showMe || !table.withoutHints) && (
            <ChipButton
              disabled={!showMe && !showSum}
              aria-haspopup={showMe && "dialog"}
              className={isOver ? "chosen! border-edge!" : undefined}
              onClick={showMe ?? showSum}
            >
              {showMe ? <Shapes /> : <Equal />}
              {showMe ? SUBJECT_WORDS.showMe : WORDS.addItUp}
            </ChipButton>
          )}
        </div>
      </div>
      <PictureDialog
        subjects={pictured}
        end="withheld"
        closeLabel={SUBJECT_WORDS.tryAgain}
        onClose={() => setPictured([])}
      />
    </div>
  );
}
