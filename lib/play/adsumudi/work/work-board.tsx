import { type ReactNode, useMemo, useRef, useState } from "react";
import type { Stars } from "@/lib/games/adsumudi/card";
import { layOut } from "@/lib/games/adsumudi/tiles";
import type { Work, WorkMove } from "@/lib/games/adsumudi/work";
import type { Sum } from "@/lib/learning/evidence";
import type { Operator } from "@/lib/math/fraction";
import { plainKey } from "@/lib/math/tokens";
import { wordsOf } from "@/lib/platform/language/words";
import { NumberPad } from "@/lib/play/boards/number-pad";
import { ChipButton } from "@/lib/ui/chip";
import { Dialog } from "@/lib/ui/dialog";
import { frontDialog } from "@/lib/ui/front-dialog";
import { Panel } from "@/lib/ui/panel";
import { travel } from "@/lib/ui/travel";
import { useKeys } from "@/lib/ui/use-keys";
import { AnswerForm } from "./answer-form";
import { Guidance } from "./guidance";
import { OperatorRow } from "./operator-row";
import { adviceFor, answeringTile, placeToFeed } from "./reading";
import { type SendMove, useChoosing } from "./use-choosing";
import { type SecondTries, useRetry } from "./use-retry";
import { FEED_KEY, TILE_KEYS, WorkCard } from "./work-card";
import { Working } from "./working";

const WORDS = wordsOf("adsumudiBoard");

interface WorkBoardProps {
  readonly work: Work;
  /** Where only answers of these sizes are wanted, and not all that the level allows. */
  readonly sizes?: readonly number[];
  readonly stars: Stars | null;
  /** The sum to start with, where the card says. */
  readonly lead?: Sum;
  readonly operators: readonly Operator[];
  readonly ownArithmetic: boolean;
  readonly onMove: SendMove;
  /** Left out where hints are not allowed. */
  readonly onHint?: () => void;
  /** Left out where a wrong result is corrected, and play goes on. */
  readonly secondTries?: SecondTries;
  /** The mode's own chip, such as Skip. */
  readonly action: ReactNode;
  /** Against the clock there is no time to type an answer. Each tile has a key instead, and so has the monster. */
  readonly tilesOnly?: boolean;
  /** Stands above the working: whose turn it is, say. */
  readonly heading?: ReactNode;
  /** Once the card is over: what to say in place of guidance, and what to offer in place of the controls. */
  readonly ending?: { readonly words: ReactNode; readonly actions: ReactNode };
}

/**
 * Working one card. It draws the work and sends moves, wherever the game is held. Give each card its own `key`.
 * On a wide screen the card takes `--card-share` (5fr) to the controls' 4fr.
 */
export function WorkBoard(props: WorkBoardProps): ReactNode {
  const {
    work,
    sizes,
    stars,
    lead,
    operators,
    ownArithmetic,
    onMove,
    onHint,
    secondTries,
    action,
    tilesOnly = false,
    heading,
    ending,
  } = props;
  const board = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState({ open: false, text: "" });
  const layout = layOut(work.card, work.merges);
  const advice = useMemo(() => adviceFor(work, operators, sizes), [work, operators, sizes]);
  const choosing = useChoosing(
    work,
    ownArithmetic,
    (latest) => placeToFeed(adviceFor(latest, operators, sizes)),
    (move) => {
      if (board.current) moveTiles(board.current, move);
      return onMove(move);
    },
    secondTries,
  );
  const retrying = useRetry(secondTries, choosing, (place) => board.current && tileIn(board.current, place)?.focus());
  const { choice } = choosing;
  const canUndo = work.merges.length > 0 || choice.stage !== "none";

  useKeys(({ key, written }) => {
    if (ending || choice.stage === "result") return undefined;
    const operator = operators.find((allowed) => allowed === plainKey(key));
    if (operator) return () => choosing.tapOperator(operator);
    if (key === "Backspace" && canUndo) return choosing.undo;
    if (key === "Escape") return choosing.clear;
    if (!tilesOnly)
      return /^[\d(]$/.test(plainKey(key)) ? () => setTyped({ open: true, text: typed.text + written }) : undefined;
    if (key.toUpperCase() === FEED_KEY) return choosing.tapMonster;
    const tile = layout.tiles[TILE_KEYS.indexOf(key.toUpperCase())];
    return tile ? () => choosing.tapTile(tile.place) : undefined;
  });

  function askForHint(): void {
    choosing.clear();
    onHint?.();
  }

  const controls =
    choice.stage === "result" ? (
      <NumberPad
        entered={choice.entered}
        onChange={choosing.enter}
        onConfirm={() => choosing.confirm()}
        onCancel={choosing.clear}
      />
    ) : (
      <>
        <OperatorRow
          operators={operators}
          chosen={choice.stage === "operator" ? choice.operator : null}
          onTap={choosing.tapOperator}
        />
        <div className="flex gap-2 *:flex-1 max-[22.5rem]:*:basis-auto max-[22.5rem]:*:px-1 cramped:*:basis-2/5 tablet:gap-3 roomy:*:min-h-13 roomy:*:text-lg">
          <ChipButton data-repeats disabled={!canUndo} onClick={choosing.undo}>
            {WORDS.undo}
          </ChipButton>
          {onHint && <ChipButton onClick={askForHint}>{WORDS.hint}</ChipButton>}
          {!tilesOnly && <ChipButton onClick={() => setTyped({ ...typed, open: true })}>{WORDS.typeIt}</ChipButton>}
          {action}
        </div>
      </>
    );

  return (
    <div
      ref={board}
      className="grid size-full grid-cols-[100%] grid-rows-[minmax(0,1fr)_auto] gap-2 wide:grid-cols-[minmax(0,var(--card-share,5fr))_minmax(21rem,4fr)] wide:grid-rows-[100%] tablet:gap-4 tight:gap-1.5 short:grid-cols-[minmax(0,5fr)_minmax(min(21rem,62%),5fr)]"
    >
      <WorkCard
        work={work}
        layout={layout}
        advice={advice}
        choosing={choosing}
        stars={stars}
        disabled={ending !== undefined}
        keyed={tilesOnly && !ending}
      />
      <div className="flex min-h-0 flex-col gap-2 tablet:gap-4 tight:gap-1.5">
        <Panel className="flex min-h-[6.75rem] flex-col justify-center-safe gap-1 py-1.5! tablet:min-h-40 wide:min-h-0 wide:flex-1 wide:overflow-y-auto tight:min-h-24 tight:gap-0 tight:px-2.5 tight:py-1! short:min-h-0 roomy:gap-[min(1.25rem,1.6dvh)] roomy:px-7">
          {heading}
          {(!ending || (layout.steps.length > 1 && answeringTile(work, layout))) && (
            <Working layout={layOut(work.card, choosing.basis.merges)} choice={choice} />
          )}
          <div className="flex items-center gap-3">
            <div
              role="status"
              data-read=""
              className="min-w-0 flex-1 text-sm text-soft leading-snug tablet:text-lg roomy:text-xl"
            >
              {ending?.words ?? retrying.words ?? <Guidance {...{ work, sizes, lead, layout, advice, choosing }} />}
            </div>
            {retrying.showMe && (
              <ChipButton className="shrink-0" onClick={retrying.showMe}>
                {WORDS.showMe}
              </ChipButton>
            )}
          </div>
        </Panel>
        <div className="flex h-[6.75rem] cramped:h-auto shrink-0 flex-col gap-3 tablet:h-40 tablet:gap-4 wide:h-[6.75rem] tight:h-[6.25rem] roomy:h-[clamp(8rem,23dvh,11rem)]">
          {ending?.actions ?? controls}
        </div>
      </div>
      <Dialog
        open={typed.open && !ending}
        onClose={() => setTyped({ ...typed, open: false })}
        title={WORDS.make({ target: work.card.target })}
      >
        <AnswerForm
          card={work.card}
          level={work.level}
          operators={operators}
          text={typed.text}
          onShowMe={secondTries && retrying.showMe}
          onChange={(text) => setTyped({ open: true, text })}
          onAnswer={(text, right) => {
            if (right) setTyped({ open: false, text: "" });
            choosing.clear();
            onMove({ type: "write", text });
          }}
        />
      </Dialog>
      {retrying.picture}
    </div>
  );
}

function tileIn(board: HTMLElement, place: number): HTMLElement | null {
  return board.querySelector(`[data-place="${place}"]`);
}

/** Flies a tile to where it goes, and keeps the keyboard's focus from leaving with it. */
function moveTiles(board: HTMLElement, move: WorkMove): void {
  const tileAt = (place: number): HTMLElement | null => tileIn(board, place);
  if (move.type === "merge") {
    void travel(tileAt(move.right), tileAt(move.left));
    // A dialog would take the focus straight back, and each change of focus lays out the page.
    if (!frontDialog()) tileAt(move.left)?.focus();
  } else if (move.type === "feed") {
    void travel(tileAt(move.place), board.querySelector("[data-monster]"), { scale: 0.4 });
  }
}
