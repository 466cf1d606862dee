import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from "react";
import type { Seat } from "@/lib/games/game";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Result } from "@/lib/play/boards/table/result";
import { Scoreboard } from "@/lib/play/boards/table/scoreboard";
import { OwnMisses } from "@/lib/play/pictures/own-misses";
import { Announcer } from "@/lib/ui/announcer";
import { classNames } from "@/lib/ui/class-names";
import { KeyCap } from "@/lib/ui/key-cap";
import { travel } from "@/lib/ui/travel";
import { useKeys } from "@/lib/ui/use-keys";
import { FEED_KEY, TILE_KEYS } from "../work/work-card";
import { CallPad } from "./call-pad";
import { Centre } from "./centre";
import { callKey, edges, GIVE_UP_KEY, mySeats, NEXT_KEY, type RaceProps, SKIP_KEY } from "./seating";
import { Commentary } from "./words";

const WORDS = wordsOf("adsumudiRace");

/** Milliseconds for the monster to swallow an answer, before it goes to the winner. */
const SWALLOWING = 900;

/** In every language the pads run from left to right, as their keys do. */
const EDGE = "short:row-start-2 rtl:flex-row-reverse";

/**
 * The players sit along two edges, with the card between them, or all along the near one if a phone is on its side.
 * They never move, so a late call lands on nothing else.
 */
export function RaceTable(table: RaceProps): ReactNode {
  const { view, occupants, presenting } = table;
  const { phase, step, racers } = view.game;
  const board = useRef<HTMLDivElement>(null);
  const { calling, call } = useCalling(table);

  const taker = phase.kind === "taken" ? phase.seat : null;
  useEffect(() => {
    if (taker === null) return undefined;
    const find = (selector: string): Element | null | undefined => board.current?.querySelector(selector);
    const fly = (): void =>
      void travel(find("[data-monster]"), find(`[data-seat="${taker}"]`), { scale: 0.15, milliseconds: 600 });
    const timer = setTimeout(fly, SWALLOWING);
    return () => clearTimeout(timer);
  }, [taker]);

  const pads = (label: string, seats: readonly Seat[], className?: string): ReactNode => (
    <ul aria-label={label} className={classNames("flex gap-1 pb-1 [--lift:0.25rem] tablet:gap-3", className)}>
      {seats.map((seat) => (
        <CallPad key={seat} table={table} seat={seat} calling={seat === calling} onConnection={call} />
      ))}
    </ul>
  );
  const { far, near } = edges(occupants);

  return (
    <div ref={board} className="size-full">
      <Announcer>
        <Commentary table={table} />
      </Announcer>
      {phase.kind === "over" ? (
        <Result {...table}>
          <Scoreboard {...table} unit="card" scores={racers.map(({ score }) => score)} />
          <OwnMisses occupants={occupants} />
        </Result>
      ) : presenting ? (
        <div className="grid size-full grid-cols-[100%] grid-rows-[minmax(0,1fr)_auto] gap-x-4 gap-y-2 tight:gap-y-1 [--card-share:9fr] roomy:grid-cols-[minmax(0,1fr)_16rem]">
          <Centre key={step} table={table} phase={phase} />
          {pads(
            WORDS.players,
            [...occupants.keys()],
            "min-h-0 flex-wrap *:basis-1/5 short:flex-nowrap roomy:flex-col roomy:flex-nowrap roomy:gap-2! roomy:*:max-h-32 roomy:*:basis-0 roomy:*:*:min-h-0",
          )}
          <PresenterKeys table={table} />
        </div>
      ) : (
        <div
          data-between-pads
          className="grid size-full grid-cols-[100%] grid-rows-[auto_minmax(0,1fr)_auto] gap-1 tablet:gap-3 short:grid-cols-(--edges) short:grid-rows-[minmax(0,1fr)_auto] short:*:not-[ul]:col-span-full"
          style={{ "--edges": `${far.length}fr ${near.length}fr` } as CSSProperties}
        >
          {pads(WORDS.farPlayers, far, EDGE)}
          <Centre key={step} table={table} phase={phase} />
          {pads(WORDS.nearPlayers, near, EDGE)}
        </div>
      )}
    </div>
  );
}

/** Calls for a seat, by its pad or its key. Only the first call of a scramble is sent: the rest are not mistakes. */
function useCalling(table: RaceProps): { readonly calling: Seat | null; call(seat: Seat): void } {
  const { view, occupants, presenting, now, send } = table;
  const { phase, step, racers } = view.game;
  const calledAt = useRef<number | null>(null);
  const [calling, setCalling] = useState<Seat | null>(null);

  async function call(seat: Seat): Promise<void> {
    if (phase.kind !== "looking" || calledAt.current === step || now() < (racers[seat]?.callsFrom ?? 0)) return;
    calledAt.current = step;
    setCalling(seat);
    const refusal = await send(seat, { type: "call", arithmetic: occupants[seat]?.ownArithmetic ? "player" : "app" });
    setCalling(null);
    if (refusal) calledAt.current = null;
  }

  useKeys(({ key, shiftKey }) => {
    // Shift with a letter is a vote to skip. Some keyboards need it for a digit.
    if (phase.kind !== "looking" || (shiftKey && !presenting)) return undefined;
    const seat = mySeats(occupants).find((mine) => callKey(table, mine) === key.toUpperCase());
    return seat === undefined ? undefined : () => void call(seat);
  });
  return { calling: phase.kind === "looking" ? calling : null, call };
}

/** The keys that run a race, for whoever is presenting it. */
function PresenterKeys({ table }: { readonly table: RaceProps }): ReactNode {
  const people = mySeats(table.occupants).length;
  // Not translated: keys keep their Latin names.
  const playing = [
    [people > 1 ? WORDS.keys.range({ first: 1, last: people }) : maths(1), WORDS.keys.call],
    [WORDS.keys.range({ first: TILE_KEYS[0] ?? "", last: TILE_KEYS.at(-1) ?? "" }), WORDS.keys.tiles],
    ["+ - * /", WORDS.keys.signs],
    [FEED_KEY, WORDS.keys.feed],
    ["Backspace", WORDS.keys.undo],
  ];
  const running = [
    [GIVE_UP_KEY, WORDS.endCall],
    [SKIP_KEY, WORDS.keys.skip],
    [NEXT_KEY, WORDS.nextCard],
  ];
  return (
    <ul
      aria-label={WORDS.keys.label}
      className="col-span-full hidden flex-wrap justify-center gap-x-5 text-soft roomy:flex"
    >
      {[...(people > 0 ? playing : []), ...(table.moveOn ? running : [])].map(([keys, action]) => (
        <li key={action}>
          <KeyCap>{keys}</KeyCap> {action}
        </li>
      ))}
    </ul>
  );
}
