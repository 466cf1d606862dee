import { type ReactNode, type RefObject, useEffect, useRef, useState } from "react";
import { cardToCompare, misjudgedCard } from "@/lib/games/match-and-mix/attempts";
import { isHelped, type Move, type ShowMe, type View } from "@/lib/games/match-and-mix/state";
import type { Subject } from "@/lib/learning/pictures/subject";
import { wordsOf } from "@/lib/platform/language/words";
import { describeCard } from "@/lib/play/pictures/card-drawing";
import { PictureDialog } from "@/lib/play/pictures/picture-dialog";
import { Button } from "@/lib/ui/button";
import { classNames } from "@/lib/ui/class-names";
import { useKeys } from "@/lib/ui/use-keys";
import { CardBack, CardPiece } from "./cards/card-piece";
import { useCurriculum } from "./use-curriculum";
import { lastTurnWords, missWords, promptWords } from "./words";

const WORDS = wordsOf("matchAndMixTurn");
const SUBJECT_WORDS = wordsOf("pictureDialog");

interface TurnPanelProps {
  readonly view: View;
  readonly names: readonly string[];
  /** Whether this screen moves for the seat whose turn it is. */
  readonly mine: boolean;
  /** Whether several people share this screen, and so need telling whose card it is. */
  readonly shared: boolean;
  /** Whether a wrong try is followed by the offer of its picture. */
  readonly offersPictures?: boolean;
  readonly pile: RefObject<HTMLDivElement | null>;
  onMove(move: Move): void;
  /** Says whether the move was taken. Left out where no picture is offered before a try. */
  onHelp?(move: ShowMe): Promise<boolean>;
}

/** The top card, what to do with it, and what was wrong with the last try. */
export function TurnPanel({
  view,
  names,
  mine,
  shared,
  offersPictures,
  pile,
  onMove,
  onHelp,
}: TurnPanelProps): ReactNode {
  const { phase, hand, table, pack, turn, round, since } = view;
  const name = names[turn] ?? "";
  const curriculum = useCurriculum();
  const miss = hand && missWords(table, hand, pack, curriculum);
  const type = phase === "sweep" || phase === "deal" ? phase : "under";
  const label = { under: WORDS.cannotGo, sweep: WORDS.sweep, deal: WORDS.deal({ round: round + 2 }) }[type];
  const canPress = mine && (type !== "under" || (table.length > 0 && !hand?.lit?.length));

  const [pictured, setPictured] = useState<readonly Subject[]>([]);
  const tried = offersPictures && hand?.misses.at(-1);
  const misjudged = hand && tried ? misjudgedCard(table, hand.card, tried) : undefined;
  const against = misjudged ?? (hand && onHelp && cardToCompare(table, hand.card));
  const showMe =
    hand && against
      ? async (): Promise<void> => {
          // The picture opens only once the record counts the turn as helped.
          const helped = isHelped(hand) || (await onHelp?.({ type: "show-me", against }));
          if (helped) setPictured([{ kind: "fractions", cards: [hand.card, against] }]);
        }
      : undefined;
  // It keeps its place through the computers' turns, so that the buttons do not jump.
  const hasShowMe = Boolean(showMe || (onHelp && phase === "play"));
  const putUnder = canPress && type === "under" ? () => onMove({ type }) : undefined;
  useKeys(({ key }) => ({ c: putUnder, m: showMe })[key.toLowerCase()]);

  // The place that had the focus is gone by the next turn, so the keyboard starts again from the card.
  const prompt = useRef<HTMLHeadingElement>(null);
  const turnName = mine ? `${since} ${turn} ${hand?.lit?.length}` : null;
  useEffect(() => {
    if (turnName && document.activeElement === document.body) prompt.current?.focus({ preventScroll: true });
  }, [turnName]);

  return (
    <section
      aria-label={WORDS.label}
      className="[grid-area:turn] flex wide:min-h-0 wide:flex-col items-center wide:items-stretch wide:justify-end gap-3 wide:gap-[2vh] pb-1"
    >
      <div
        ref={pile}
        data-read={hand ? WORDS.yourCard({ card: describeCard(hand.card) }) : undefined}
        className="relative wide:order-2 wide:mx-auto wide:mb-1 w-[clamp(6rem,16vh,12rem)] cramped:mx-auto cramped:w-[4.5rem] wide:w-[clamp(5rem,28vh-2rem,16rem)] shrink-0"
      >
        {(view.left[turn] ?? 0) > 1 && <CardBack className="absolute inset-0 rotate-4" />}
        {hand ? (
          <CardPiece key={hand.card} card={hand.card} className="-rotate-3 relative motion-safe:animate-pop" />
        ) : (
          <CardBack className={classNames("-rotate-3 relative", phase === "deal" && "opacity-40")} />
        )}
      </div>
      <div className="flex wide:contents h-[8rem] min-w-0 flex-1 cramped:h-auto cramped:basis-full flex-col justify-end gap-2 tablet:h-40">
        <div
          data-read=""
          className={classNames(
            "flex flex-1 wide:flex-none flex-col justify-center wide:text-center",
            Boolean(miss) && "rounded-2xl border-2 border-bad bg-surface px-2.5 wide:py-2",
          )}
        >
          <h2
            ref={prompt}
            tabIndex={-1}
            className={classNames(
              "text-xl leading-tight outline-none tablet:text-2xl wide:text-xl roomy:text-2xl!",
              Boolean(miss) && "sr-only",
            )}
          >
            {shared && mine && (
              <span className="text-accent">
                <bdi>{name}</bdi>:{" "}
              </span>
            )}
            {promptWords(view, name)}
          </h2>
          <p
            className={
              miss ? "text-sm leading-tight tablet:text-base" : "text-soft text-xs leading-tight tablet:text-sm"
            }
          >
            {miss ?? lastTurnWords(view, names, false)}
          </p>
        </div>
        <div className="wide:order-3 flex shrink-0 gap-2 *:flex-auto cramped:flex-wrap">
          {hasShowMe && (
            <Button
              size="small"
              tone={misjudged ? "accent" : "plain"}
              disabled={!showMe}
              aria-haspopup="dialog"
              aria-keyshortcuts="M"
              className="px-1.5!"
              onClick={showMe}
            >
              {SUBJECT_WORDS.showMe}
            </Button>
          )}
          <Button
            size={hasShowMe ? "small" : "medium"}
            tone={canPress && (type !== "under" || hand?.lit) ? "main" : "plain"}
            disabled={!canPress}
            aria-keyshortcuts={type === "under" ? "C" : undefined}
            onClick={() => onMove({ type })}
            className={classNames("min-h-12!", hasShowMe && "px-1.5!")}
          >
            {label}
          </Button>
        </div>
      </div>
      <PictureDialog
        subjects={pictured}
        end={hand && hand.misses.length > 1 ? "offered" : "withheld"}
        closeLabel={SUBJECT_WORDS.tryAgain}
        onClose={() => setPictured([])}
      />
    </section>
  );
}
