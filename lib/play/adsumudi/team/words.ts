import { LEAST_SIZE } from "@/lib/games/adsumudi/card";
import type { Found, Slot } from "@/lib/games/adsumudi/team/state";
import { slotsToFill, type TeamView } from "@/lib/games/adsumudi/team/view";
import { printExpression } from "@/lib/math/print";
import { listed } from "@/lib/platform/language/lists";
import type { Occupant } from "@/lib/play/boards/table/board";
import { does } from "@/lib/play/boards/table/names";
import { amount } from "@/lib/ui/amount";
import type { Question } from "@/lib/ui/question";
import { sizeWords } from "../level-words";

/** "3 numbers" or "3+ numbers". */
export function slotSize({ level, sizes }: Slot): string {
  return `${LEAST_SIZE[level]}${sizes.length > 1 ? "+" : ""} numbers`;
}

/** Names every size of answer that would be taken, and no other. */
export function task(game: TeamView): string {
  const open = slotsToFill(game);
  const [asked] = open;
  if (!asked) return "";
  const least = asked.sizes.length > 1 ? "at least " : "";
  return `Make ${game.card.target} with ${least}${sizeWords(open.map(({ level }) => LEAST_SIZE[level]))}.`;
}

export function finder({ seat }: Found, occupants: readonly Occupant[]): string {
  return (seat !== null && occupants[seat]?.name) || "The team";
}

/** Who is waiting for the others to agree. */
export function wishWords({ wishes }: TeamView, occupants: readonly Occupant[]): string | null {
  const wish = wishes.stop.length > 0 ? "stop" : "skip";
  const names = wishes[wish].map((seat) => occupants[seat]?.name ?? "");
  if (names.length === 0) return null;
  const who = names.length === 1 ? does(listed(names), "want") : `${listed(names)} want`;
  return `${who} to ${wish === "stop" ? "stop" : "skip this card"}. Everyone has to agree.`;
}

/** For a screen reader: what has just happened, and what to do now. */
export function news(game: TeamView, occupants: readonly Occupant[]): string {
  const { card, found, stage } = game;
  if (stage === "over") return `The game is over. ${outcome(game)}`;
  const last = found.at(-1);
  const dealt = `Card ${cardNumber(game)} of ${game.cards}: ${card.numbers.join(", ")}.`;
  const latest = last ? `${finder(last, occupants)} found ${printExpression(last.expression)}.` : dealt;
  return stage === "showing" ? `${last ? latest : ""} That card is done.` : `${latest} ${task(game)}`;
}

export function cardNumber({ stage, cardsDone }: TeamView): number {
  return stage === "working" ? cardsDone + 1 : cardsDone;
}

export function outcome({ wholeClass, total, cards, cardsDone, slots }: TeamView): string {
  if (wholeClass) return `The class found ${amount(total, "answer")}.`;
  if (slots.length === 1) return `You solved ${amount(cardsDone, "card")} together.`;
  if (cards === 1 && total < slots.length) return `You filled ${total} of the ${slots.length} slots.`;
  return `You went all the way round ${amount(cardsDone, "card")}, and filled ${amount(total, "slot")}.`;
}

export const MOVE_ON = {
  title: "Leave this card?",
  loss: "Everyone stops working on it, and nobody can come back to it.",
  yes: "Leave the card",
} as const;

export function stopQuestion(onlyTry = false): Omit<Question, "onYes"> {
  const loss = onlyTry
    ? "This is your only try today, and you cannot carry on afterwards. What you have solved still counts."
    : "The game ends, and what you have solved still counts.";
  return { title: "Stop here?", loss, yes: "Stop the game" };
}
