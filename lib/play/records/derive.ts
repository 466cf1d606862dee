/** What is worked out from a record, by the rules that it names. */
import type { Mode, TableMode } from "@/lib/games/descriptor";
import type { GameRecord, Seat } from "@/lib/games/game";
import { familyOf, getMode, rulesOf } from "@/lib/games/list";
import { type Derived, replay } from "@/lib/games/record";
import type { TableSetup } from "@/lib/games/table/rules";
import { readAttempt } from "@/lib/learning/notes";
import { Refused } from "@/lib/platform/refused";

/**
 * The version of how attempts and seats' figures are worked out. Raise it with any change to what a stored record
 * derives to, and each server brings its records up to date by itself (`rebuild.ts`).
 */
export const DERIVATION = 3;

export function requireMode(record: Pick<GameRecord, "game" | "rules">): Mode {
  const mode = getMode(record);
  // Not translated: only the JSON API says it.
  if (!mode) throw new Refused("unknown-rules", "This server does not have the rules that the record names.");
  return mode;
}

/** Replays a record. Nothing that a device says of the result is used, or even sent. */
export function derive(record: GameRecord): Derived {
  const { game } = requireMode(record);
  try {
    return { record, status: game.status(replay(game, record)), attempts: game.attempts(record) };
  } catch (error) {
    // Not translated: only the JSON API says it.
    throw new Refused("bad-record", error instanceof Error ? error.message : "The record does not replay.");
  }
}

/** What each of a record's attempts is evidence of, in their order. */
export function readingsOf({ record, attempts }: Derived): ReturnType<typeof readAttempt>[] {
  const ways = rulesOf(familyOf(record.game)).waysTaken?.(attempts);
  return attempts.map((attempt, position) => readAttempt(attempt, ways?.[position]));
}

/** A seat's points, which are for what it did without help. */
export function unaidedIn(derived: Derived, seat: Seat): number {
  return requireMode(derived.record).points(derived, seat);
}

export function rankedWinners(derived: Derived): Seat[] {
  return requireMode(derived.record).rankedWinners?.(derived) ?? [];
}

/** How a game ended for one person. Both are null until it has. A seat that the computer moved in has no score. */
export interface SeatResult {
  readonly score: number | null;
  readonly won: boolean | null;
}

const UNFINISHED: SeatResult = { score: null, won: null };

/** A team's win belongs to those of it who got something right. */
export function resultOf({ record, status, attempts }: Derived, seat: Seat): SeatResult {
  if (isDailyTry(record)) return dailyResult(record);
  if (!status.over) return UNFINISHED;
  if (status.shared?.includes(seat)) return { score: null, won: false };
  const tookPart = attempts.some((attempt) => attempt.seat === seat && attempt.right);
  return { score: status.scores[seat] ?? 0, won: tookPart && status.winners.includes(seat) };
}

/** Whether a record is a try at the daily challenge that is scored by how far it got, and not as its mode is. */
export function isDailyTry({ game, setup }: Pick<GameRecord, "game" | "setup">): boolean {
  const { daily } = rulesOf(familyOf(game));
  return daily?.game.id === game && daily.isTry?.(setup) === true;
}

/** A try has its result as soon as nothing is left to solve, whether or not its player stays to close it. */
function dailyResult(record: GameRecord): SeatResult {
  const { game, dailyScore } = requireMode(record) as TableMode;
  const reached = dailyScore?.(replay(game, record as GameRecord<TableSetup>).game);
  if (!reached?.finished) return UNFINISHED;
  const score = reached.unaided + reached.helped;
  return { score, won: score === rulesOf(familyOf(record.game)).daily?.outOf };
}
