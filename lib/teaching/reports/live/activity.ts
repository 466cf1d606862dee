/** What a pupil is doing now, from the games that they have touched lately. */

import type { Attempt, GameRecord, Seat } from "@/lib/games/game";
import { familyOf, getMode } from "@/lib/games/list";
import { momentsOf } from "@/lib/games/record";
import { MINUTE_MS } from "@/lib/math/time";
import { wordsOf } from "@/lib/platform/language/words";
import { gameOf } from "@/lib/play/list";
import { TEACHING } from "@/lib/teaching/list";

const WORDS = wordsOf("liveActivity");

/** After this long without a move, a pupil has left. */
export const LATELY_MS = 10 * MINUTE_MS;
const STUCK = { minutes: 3, misses: 3 };

/** A pupil's seat in a game. Times are milliseconds since 1970, by the server's clock. */
export interface TakenSeat {
  readonly personId: string;
  readonly seat: Seat;
  readonly record: GameRecord;
  readonly beganAt: number;
  /** They are connected to its room at this moment. */
  readonly inRoom: boolean;
}

export interface Activity {
  /** `quiet` has finished a game and made no move in another. */
  readonly state: "stuck" | "playing" | "quiet";
  /** "Adsumudi: 15 from 10, 2, 13, 6, 4" */
  readonly doing: string;
  /** "4 minutes without a right answer" */
  readonly note: string;
}

interface Replayed {
  readonly attempts: readonly Attempt[];
  /** For each seat that may move, since when it has been able to. Null once the game is over. */
  readonly waitedFor: ReadonlyMap<Seat, number> | null;
}

/** By pupil. A record is replayed once, however many of the class sit at it. */
export function activitiesOf(takenSeats: readonly TakenSeat[], now: number): Map<string, Activity> {
  const replays = new Map<string, Replayed>();
  const misses = new Map<string, number>();
  const activities = new Map<string, Activity>();
  const lately = takenSeats.filter((taken) => taken.inRoom || now - lastMove(taken) < LATELY_MS);

  for (const taken of lately.sort((a, b) => +a.inRoom - +b.inRoom || lastMove(a) - lastMove(b))) {
    const { personId, seat, record, beganAt } = taken;
    const replayed = replays.get(record.id) ?? replayOf(record);
    replays.set(record.id, replayed);

    let run = misses.get(personId) ?? 0;
    let since = replayed.waitedFor?.get(seat);
    for (const { at, right, task } of replayed.attempts.filter((attempt) => attempt.seat === seat)) {
      if (!right && now - (beganAt + at) < LATELY_MS) run += 1;

      if (!right || TEACHING[familyOf(record.game)].isWorking?.(task)) continue;
      run = 0;
      if (since !== undefined) since = Math.max(since, at);
    }
    misses.set(personId, run);

    const waited = since === undefined ? 0 : minutesIn(now - beganAt - since);
    const idle = minutesIn(now - lastMove(taken));
    const doing = wordsFor(taken, replayed);
    activities.set(personId, { doing, ...judge({ run, waited, idle, over: !replayed.waitedFor }) });
  }
  return activities;
}

interface Signs {
  /** Misses and skips since their last right answer. */
  readonly run: number;
  /** Minutes for which the game has waited for a right answer from them, and minutes since its last move. */
  readonly waited: number;
  readonly idle: number;
  readonly over: boolean;
}

function judge({ run, waited, idle, over }: Signs): Omit<Activity, "doing"> {
  const ago = idle === 0 ? WORDS.justNow : WORDS.ago({ minutes: idle });
  const stuck = whyStuck(waited, run);
  if (stuck) return { state: "stuck", note: `${stuck} ${ago}` };
  return { state: over && idle >= STUCK.minutes ? "quiet" : "playing", note: ago };
}

function whyStuck(minutes: number, misses: number): string | null {
  if (minutes < STUCK.minutes) return misses < STUCK.misses ? null : WORDS.missed({ misses });
  return misses < STUCK.misses ? WORDS.waited({ minutes }) : WORDS.waitedAndMissed({ minutes, misses });
}

function replayOf(record: GameRecord): Replayed {
  const game = getMode(record)?.game;
  if (!game) return { attempts: [], waitedFor: null };
  let status = game.status(game.start(record.setup));
  let waitedFor = new Map(status.over ? [] : status.toMove.map((seat) => [seat, 0]));
  let [before, paused] = [0, false];
  for (const { event, after } of momentsOf(game, record)) {
    status = game.status(after);
    const change = event.kind === "table" ? event.change.type : null;
    paused = change === "pause" || (paused && change !== "resume");
    // A card that was left yesterday and taken up today has not been a day's struggle.
    const earlier = event.at - before < LATELY_MS ? waitedFor : undefined;
    waitedFor = new Map(
      status.over || paused ? [] : status.toMove.map((seat) => [seat, earlier?.get(seat) ?? event.at]),
    );
    before = event.at;
  }
  return { attempts: game.attempts(record), waitedFor: status.over ? null : waitedFor };
}

function wordsFor({ record, inRoom }: TakenSeat, { waitedFor }: Replayed): string {
  const game = gameOf(familyOf(record.game)).name;
  if (inRoom) return WORDS.gameInRoom({ game });
  const about = waitedFor && TEACHING[familyOf(record.game)].doing?.(record);
  return about ? WORDS.gameAbout({ game, about }) : game;
}

function lastMove({ record, beganAt }: TakenSeat): number {
  return beganAt + (record.events.at(-1)?.at ?? 0);
}

function minutesIn(milliseconds: number): number {
  return Math.max(0, Math.floor(milliseconds / MINUTE_MS));
}
