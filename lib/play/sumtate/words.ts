import { handInPlay } from "@/lib/games/sumtate/hand";
import type { HandView, Hint, SumtateView, Take } from "@/lib/games/sumtate/pieces";
import { numbersAt, SQUARES } from "@/lib/games/sumtate/tiles";
import type { TableView } from "@/lib/games/table/at-table";
import { wordsOf } from "@/lib/platform/language/words";
import type { Occupant } from "@/lib/play/boards/table/board";
import { isYou, whoWon } from "@/lib/play/boards/table/names";

const WORDS = wordsOf("sumtatePlay");

export const MODE_WORDS = wordsOf("sumtateModes");

export function addition(numbers: readonly number[]): string {
  return numbers.join(" + ");
}

export function takeWords({ tiles }: HandView, { squares, target }: Take): string {
  return squares.length === 1 ? `${target}` : `${addition(numbersAt(tiles, squares))} = ${target}`;
}

export function stuckWords({ score, target }: HandView): string {
  return score === SQUARES ? WORDS.clear : WORDS.stuck({ target: target ?? 0 });
}

/** The numbers that the hints so far have given away. */
export function hinted(hints: readonly Hint[]): readonly number[] {
  const hint = hints.at(-1);
  return hint?.kind === "take" ? hint.numbers.slice(0, hints.length === 1 ? 1 : undefined) : [];
}

function hintWords({ help: { hints }, undoTo }: SumtateView, { takes }: HandView): string | null {
  const toUndo = takes.length - (undoTo ?? takes.length);
  if (toUndo > 0) return WORDS.hints.undo({ count: toUndo });
  const hint = hints.at(-1);
  if (hint?.kind !== "take") return null;
  const [tile = 0] = hint.numbers;
  if (hint.numbers.length === 1) return WORDS.hints.alone({ tile });
  return hints.length === 1 ? WORDS.hints.first({ tile }) : WORDS.hints.whole({ sum: addition(hint.numbers) });
}

/** What the player most needs to know now, if anything. */
export function advice(game: SumtateView): string | null {
  const hand = handInPlay(game);
  const next = game.mode === "puzzle" ? WORDS.undoOrSwitch : WORDS.timeToSwitch;
  return hintWords(game, hand) ?? (hand.stuck ? `${stuckWords(hand)} ${next}` : null);
}

/** What has just happened. */
export function news(game: SumtateView, occupants: readonly Occupant[]): string {
  const hand = handInPlay(game);
  const name = occupants[game.seat]?.name ?? "";
  const last = hand.takes.at(-1);
  if (last) {
    const take = takeWords(hand, last);
    return isYou(name) ? WORDS.youTook({ take }) : WORDS.took({ name, take });
  }
  const whoseTurn = isYou(name) ? WORDS.yourTurn : WORDS.turnOf({ name });
  const turn = occupants.length > 1 ? whoseTurn : "";
  return occupants[game.seat]?.mine ? `${turn} ${WORDS.touch({ target: hand.target ?? 0 })}`.trim() : turn;
}

export function announcement({ game, status }: TableView<SumtateView>, occupants: readonly Occupant[]): string {
  if (status.over) {
    const names = occupants.map(({ name }) => name);
    const scores = names.map((name, seat) => {
      const score = status.scores[seat] ?? 0;
      return isYou(name) ? WORDS.youScored({ score }) : WORDS.scored({ name, score });
    });
    return [WORDS.gameOver, ...scores, whoWon(status.winners, names)].join(" ");
  }
  const { score, target } = handInPlay(game);
  return advice(game) ?? `${news(game, occupants)} ${WORDS.standing({ score, target: target ?? 0 })}`;
}
