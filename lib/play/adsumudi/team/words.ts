import { LEAST_SIZE } from "@/lib/games/adsumudi/card";
import type { Found } from "@/lib/games/adsumudi/team/state";
import { slotsToFill, type TeamView } from "@/lib/games/adsumudi/team/view";
import { printExpression } from "@/lib/math/print";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import type { Occupant } from "@/lib/play/boards/table/board";
import { isYou } from "@/lib/play/boards/table/names";
import { wantedSizes } from "../level-words";

const WORDS = wordsOf("teamNews");
const SIZE_WORDS = wordsOf("adsumudiSizes");

/** Names every size of answer that would be taken, and no other. */
export function task(game: TeamView): string {
  const open = slotsToFill(game);
  const [asked] = open;
  if (!asked) return "";
  const { target } = game.card;
  if (asked.sizes.length > 1) return SIZE_WORDS.makeWithAtLeast({ target, count: LEAST_SIZE[asked.level] });
  return SIZE_WORDS.makeWith({ target, wanted: wantedSizes(open.map(({ level }) => LEAST_SIZE[level])) });
}

/** Who found an answer, and whether they had help. */
export function finderWords({ seat, helped }: Found, occupants: readonly Occupant[]): string {
  const name = seat !== null && occupants[seat]?.name;
  const how = helped ? "helped" : "unaided";
  if (!name) return WORDS.finders.team[how];
  return isYou(name) ? WORDS.finders.you[how] : WORDS.finders.named[how]({ name });
}

function answerWords({ seat, expression }: Found, occupants: readonly Occupant[]): string {
  const name = seat !== null && occupants[seat]?.name;
  const answer = printExpression(expression);
  if (!name) return WORDS.finders.team.answer({ answer });
  return isYou(name) ? WORDS.finders.you.answer({ answer }) : WORDS.finders.named.answer({ name, answer });
}

/** Who is waiting for the others to agree. */
export function wishWords({ wishes }: TeamView, occupants: readonly Occupant[]): string | null {
  const wish = wishes.stop.length > 0 ? "stop" : "skip";
  const names = wishes[wish].map((seat) => occupants[seat]?.name ?? "");
  const [name] = names;
  if (name === undefined) return null;
  if (names.length > 1) return WORDS.wishes[wish].several({ names: listed(names) });
  return isYou(name) ? WORDS.wishes[wish].you : WORDS.wishes[wish].one({ name });
}

/** For a screen reader: what has just happened, and what to do now. */
export function news(game: TeamView, occupants: readonly Occupant[]): string {
  const { card, found, stage } = game;
  if (stage === "over") return `${WORDS.over} ${outcome(game)}`;
  const last = found.at(-1);
  const dealt = WORDS.dealt({ number: cardNumber(game), cards: game.cards, numbers: listed(card.numbers, "comma") });
  const latest = last ? answerWords(last, occupants) : dealt;
  return stage === "showing" ? `${last ? latest : ""} ${WORDS.cardDone}` : `${latest} ${task(game)}`;
}

export function cardNumber({ stage, cardsDone }: TeamView): number {
  return stage === "working" ? cardsDone + 1 : cardsDone;
}

export function outcome({ wholeClass, total, cards, cardsDone, slots }: TeamView): string {
  if (wholeClass) return WORDS.classAnswers({ count: total });
  if (slots.length === 1) return WORDS.cardsSolved({ count: cardsDone });
  if (cards === 1 && total < slots.length) return WORDS.someSlots({ filled: total, slots: slots.length });
  return WORDS.allSlots({ cards: cardsDone, slots: total });
}
