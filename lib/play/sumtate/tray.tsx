import { Lightbulb } from "lucide-react";
import {
  type KeyboardEvent,
  memo,
  type ReactNode,
  type RefObject,
  type SyntheticEvent,
  useEffect,
  useRef,
  useState,
} from "react";
import type { HandView } from "@/lib/games/sumtate/pieces";
import { SIDE, SQUARES } from "@/lib/games/sumtate/tiles";
import { wordsOf } from "@/lib/platform/language/words";
import { Tile, TileButton, TileGap } from "@/lib/ui/tile";
import { travel } from "@/lib/ui/travel";

const WORDS = wordsOf("sumtatePlay");

interface TrayProps {
  readonly label: string;
  readonly hand: HandView;
  readonly chosen: readonly number[];
  readonly leaving: readonly number[];
  /** The squares that a hint points at. */
  readonly marked: readonly number[];
  /** Where taken tiles fly to. */
  readonly disc: RefObject<HTMLElement | null>;
  /** Undefined when the tiles are only to look at. */
  readonly onChoose?: (squares: readonly number[]) => void;
}

const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };

/** The 36 squares. It is one stop for the Tab key, and the arrows move within it. */
export function Tray({ label, hand, chosen, leaving, marked, disc, onChoose }: TrayProps): ReactNode {
  const tray = useRef<HTMLFieldSetElement>(null);
  const present = hand.board.flatMap((tile, square) => (tile === null || leaving.includes(square) ? [] : [square]));
  const [visited, setVisited] = useState(0);
  const stop = present.find((square) => square >= visited) ?? present.at(-1);
  const pieceAt = (square: number | undefined): HTMLElement | null | undefined =>
    tray.current?.querySelector(`[data-square="${square}"]`);

  const shown = useRef(present);
  useEffect(() => {
    const gone = shown.current.filter((square) => !present.includes(square));
    shown.current = present;
    if (gone.length === 0) return;
    // Measuring and focusing each need a layout, so they wait for the frame, which needs one anyway.
    requestAnimationFrame(() => {
      for (const square of gone) void travel(pieceAt(square), disc.current, { scale: 0.4, milliseconds: 420 });
      // A take removes the tile that had the focus, or turns off the button that had it.
      const focusLost = document.activeElement?.matches("body, :disabled");
      if (leaving.length > 0 && focusLost) pieceAt(stop)?.focus({ preventScroll: true });
    });
  });

  // A typed number brings the focus to the board, so that Enter takes and does not press some other button.
  const newest = chosen.at(-1);
  // biome-ignore lint/correctness/useExhaustiveDependencies: pieceAt only reads a ref
  useEffect(() => {
    if (!tray.current?.contains(document.activeElement)) pieceAt(newest)?.focus({ preventScroll: true });
  }, [newest]);

  function walk(from: number, event: KeyboardEvent): void {
    const stride = ARROWS[event.key];
    if (!stride) return;
    event.preventDefault();
    let square = from + stride;
    while (square >= 0 && square < SQUARES && !present.includes(square)) square += stride;
    pieceAt(square)?.focus();
  }

  function toggle(square: number): void {
    onChoose?.(chosen.includes(square) ? chosen.filter((other) => other !== square) : [...chosen, square]);
  }

  return (
    <div className="grid place-items-center [container-type:size] wide:col-start-1 wide:row-span-3 wide:row-start-1">
      <fieldset
        ref={tray}
        dir="ltr"
        aria-label={label}
        // Each take turns this on and off. It holds for every tile, which saves rendering them all twice.
        aria-disabled={!onChoose}
        onFocus={onSquare((square) => setVisited(square))}
        onKeyDown={onSquare(walk)}
        onClick={onSquare(toggle)}
        className="grid size-[100cqmin] grid-cols-6 grid-rows-6 place-items-center rounded-[5cqmin] bg-tint p-[1.5cqmin] pb-[2.5cqmin] [--lift:1.1cqmin] [--outline:max(2px,0.55cqmin)] [--tile:14.2cqmin] not-tablet:rounded-[4cqmin] not-tablet:p-[0.5cqmin] not-tablet:pb-[1.2cqmin] not-tablet:[--lift:0.7cqmin] not-tablet:[--tile:15.3cqmin]"
      >
        {hand.tiles.map((tile, square) =>
          present.includes(square) ? (
            <Square
              key={square}
              {...{ tile, square }}
              isChosen={chosen.includes(square)}
              isMarked={marked.includes(square)}
              isTabStop={square === stop}
            />
          ) : (
            <Gap key={square} {...{ tile, square }} />
          ),
        )}
      </fieldset>
    </div>
  );
}

/** The tray hears its tiles' events, so that a tap renders only the tiles that it changes. */
function onSquare<Event extends SyntheticEvent>(
  handle: (square: number, event: Event) => void,
): (event: Event) => void {
  return (event) => {
    const square = (event.target as Element).closest("button")?.dataset.square;
    if (square) handle(Number(square), event);
  };
}

interface Place {
  readonly tile: number;
  readonly square: number;
}

type SquareProps = Place & Readonly<Record<"isChosen" | "isMarked" | "isTabStop", boolean>>;

const Square = memo(function Square({ tile, square, isChosen, isMarked, isTabStop }: SquareProps): ReactNode {
  return (
    <span className="relative flex">
      <TileButton
        shape="square"
        data-square={square}
        aria-label={WORDS.square({ tile, row: Math.floor(square / SIDE) + 1, column: (square % SIDE) + 1 })}
        aria-pressed={isChosen}
        tabIndex={isTabStop ? 0 : -1}
      >
        {tile}
      </TileButton>
      {isMarked && (
        <Lightbulb className="-top-[10%] -inset-e-[10%] pointer-events-none absolute size-[44%] rounded-full bg-accent p-[7%] text-on-accent motion-safe:animate-pop" />
      )}
    </span>
  );
});

const Gap = memo(function Gap({ tile, square }: Place): ReactNode {
  return (
    <TileGap shape="square" className="relative">
      {/* Never seen here: it is what a flying tile is copied from. */}
      <span className="invisible absolute inset-0">
        <Tile shape="square" tone="main" data-square={square}>
          {tile}
        </Tile>
      </span>
    </TileGap>
  );
});
