import type { Player, Seat } from "@/lib/games/game";
import { listed } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";

export const SEAT_WORDS = wordsOf("seatNames");
export const LEVEL_NAMES = wordsOf("levelNames");
export const STRENGTH_NAMES = wordsOf("strengthNames");

/** Whether a name from `seatNames` is the reader's own seat, of which a sentence says "you". */
export function isYou(name: string): boolean {
  return name === SEAT_WORDS.you;
}

/** A seat beyond the end of the alphabet has a number. */
export function seatLetter(seat: Seat): string {
  return SEAT_WORDS.letters.split(" ")[seat] ?? maths(seat + 1);
}

/** The seats at one device. `given` has the names of those who are not guests. */
export function seatNames(
  players: readonly Pick<Player, "computer">[],
  given: readonly (string | undefined)[] = [],
): string[] {
  const people = players.filter(({ computer }) => !computer).length;
  return players.map(({ computer }, seat) => {
    const letter = seatLetter(seat);
    if (computer) return players.length - people === 1 ? SEAT_WORDS.computer : SEAT_WORDS.oneOfComputers({ letter });
    return given[seat] ?? (people === 1 ? SEAT_WORDS.you : SEAT_WORDS.player({ letter }));
  });
}

/** `names` is by seat. */
export function whoWon(winners: readonly Seat[], names: readonly string[]): string {
  const theirs = winners.map((seat) => names[seat] ?? "");
  const [first] = theirs;
  if (names.length === 1 || first === undefined) return SEAT_WORDS.noWinner;
  if (theirs.length === 1) return isYou(first) ? SEAT_WORDS.youWin : SEAT_WORDS.wins({ name: first });
  return theirs.length === names.length ? SEAT_WORDS.draw : SEAT_WORDS.sharedWin({ names: listed(theirs) });
}
