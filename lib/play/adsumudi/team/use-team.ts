import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { cardKey } from "@/lib/games/adsumudi/draw";
import type { Hint } from "@/lib/games/adsumudi/hint";
import type { Position } from "@/lib/games/adsumudi/hints";
import type { Working } from "@/lib/games/adsumudi/table/answer";
import type { TeamMove, Wish } from "@/lib/games/adsumudi/team/state";
import { slotsToFill, type TeamView } from "@/lib/games/adsumudi/team/view";
import type { Work, WorkMove } from "@/lib/games/adsumudi/work";
import type { Refusal, Seat } from "@/lib/games/game";
import type { BoardProps } from "@/lib/play/boards/table/board";
import { useNote } from "@/lib/play/device/tab-notes";
import { askTableDealer } from "../table/dealer/ask";
import { useOwnWork } from "../table/use-own-work";

export type TeamProps = BoardProps<TeamView, TeamMove>;

/** What this screen can do for its seats. */
export interface Team {
  readonly seats: readonly Seat[];
  /** Who has said that they are answering, among several at one screen. */
  readonly answering: Seat | null;
  /** Changes whenever the tiles start afresh. */
  readonly search: string;
  readonly work: Work;
  /** Whether this screen has a slot to fill. */
  readonly working: boolean;
  setAnswering(seat: Seat | null): void;
  move(move: WorkMove): void;
  hint(): void;
  skip(): void;
  stop(): void;
  /** Leaves a card whose answers are on show. Null for those who must wait. */
  readonly next: (() => void) | null;
}

const NO_WORKING: Working = { kept: [], steps: [] };

export function useTeam({ view: { game }, viewer, occupants, presenting, send, moveOn }: TeamProps): Team {
  const mine = occupants.flatMap((occupant, seat) => (occupant.mine ? [seat] : []));
  // In a whole-class game each pupil moves only for themselves, and the projector moves for nobody.
  const seats = game.wholeClass ? mine.filter((seat) => seat === viewer && !presenting) : mine;
  const open = slotsToFill(game);
  const level = open[0]?.level ?? "easy";
  // A right answer from this screen starts the tiles afresh. One from elsewhere must not wipe them.
  const filledHere = game.found.filter(({ seat }) => presenting || seat === null || seats.includes(seat));
  const search = `${game.turn} ${filledHere.length}`;

  const [said, say] = useNote("reckon-answering", `${search} ${cardKey(game.card)}`);
  const answering = seats.find((seat) => `${seat}` === said) ?? null;
  const seat = answering ?? seats[0] ?? 0;
  const together = answering === null && (seats.length > 1 || presenting);
  // Not translated: the name under which the work is kept.
  const own = useOwnWork(`team ${search}`, game.card, level, (answer) =>
    send(seat, { type: "answer", answer, together }),
  );

  // A hint may lead to a slot that a team-mate has since filled, so it lasts only while the same slots are open.
  const sizes = open.flatMap((slot) => slot.sizes);
  const [hintedFor, setHintedFor] = useState(`${sizes}`);
  const askForHint = useHint({ ...own.work, sizes }, (hint) => {
    setHintedFor(`${sizes}`);
    own.takeHint(hint, (working) => send(seat, { type: "hint", hint, working, together }));
  });

  /** One tap speaks for everyone at this screen. */
  async function wishAll(wish: Wish, moveOf: (other: Seat) => TeamMove): Promise<Refusal | null> {
    for (const other of seats.filter((one) => game.people.includes(one) && !game.wishes[wish].includes(one))) {
      const refusal = await send(other, moveOf(other));
      if (refusal) return refusal;
    }
    return null;
  }

  return {
    seats,
    answering,
    search,
    work: hintedFor === `${sizes}` ? own.work : { ...own.work, hintedAt: undefined },
    working: game.stage === "working" && seats.length > 0 && open.length > 0,
    setAnswering: (chosen) => say(`${chosen ?? ""}`),
    move: own.move,
    hint: () => void askForHint(),
    skip: () =>
      own.handOver((working) =>
        wishAll("skip", (other) =>
          other === seat ? { type: "skip", working, together } : { type: "skip", working: NO_WORKING, together: true },
        ),
      ),
    stop: () => void wishAll("stop", () => ({ type: "stop" })),
    next: seats.length > 0 && !game.wholeClass ? () => void send(seat, { type: "next" }) : moveOn,
  };
}

/** Gives the way to ask for a hint. Play does not wait for it, so one for a position that has gone is dropped. */
function useHint(position: Position, onHint: (hint: Hint) => void): () => Promise<void> {
  const onShow = useRef({ position, onHint });
  useLayoutEffect(() => {
    onShow.current = { position, onHint };
  });
  useEffect(() => void askTableDealer("prepare", null), []);

  return async () => {
    const hint = await askTableDealer("hint", position);
    if (hint && keyOf(onShow.current.position) === keyOf(position)) onShow.current.onHint(hint);
  };
}

function keyOf({ card, level, merges, hints, sizes }: Position): string {
  return JSON.stringify([card, level, merges, hints, sizes]);
}
