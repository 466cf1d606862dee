import type { Player, Seat, Strength } from "@/lib/games/game";
import type { Level } from "@/lib/games/level";
import { listed } from "@/lib/platform/language/lists";

export const YOU = "You";

/** Whether a name from `seatNames` is the reader's own seat, of which a sentence says "you". */
export function isYou(name: string): boolean {
  return name === YOU;
}

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  monstrous: "Monstrous",
};

export const STRENGTH_NAMES: Readonly<Record<Strength, string>> = { 1: "Sleepy", 2: "Clever", 3: "Expert" };

export function seatLetter(seat: Seat): string {
  return String.fromCharCode("A".charCodeAt(0) + seat);
}

/** The seats at one device. `given` has the names of those who are not guests. */
export function seatNames(
  players: readonly Pick<Player, "computer">[],
  given: readonly (string | undefined)[] = [],
): string[] {
  const people = players.filter(({ computer }) => !computer).length;
  return players.map(({ computer }, seat) => {
    const letter = seatLetter(seat);
    if (computer) return players.length - people === 1 ? "Computer" : `Computer ${letter}`;
    return given[seat] ?? (people === 1 ? YOU : `Player ${letter}`);
  });
}

/** "Your" or "Player A's", to start a sentence. */
export function whose(name: string): string {
  return name === YOU ? "Your" : `${name}'s`;
}

/** "You win" or "Player A wins". Give `verbs` where adding an s is wrong. */
export function does(name: string, verb: string, verbs = `${verb}s`): string {
  return `${name} ${name === YOU ? verb : verbs}`;
}

/** `names` is by seat. */
export function whoWon(winners: readonly Seat[], names: readonly string[]): string {
  const theirs = winners.map((seat) => names[seat] ?? "");
  const [first] = theirs;
  if (names.length === 1 || first === undefined) return "Good game!";
  if (theirs.length === 1) return `${does(first, "win")}!`;
  return theirs.length === names.length ? "It's a draw!" : `${listed(theirs)} share the win!`;
}
