// Prints the cards of lib/games/adsumudi/deck.ts: `npx tsx scripts/make-deck.ts`.
// The stored deck is what counts. Its ids are on printed cards, so a change here must never replace it.
import { type Card, SIZES, STARS, type Stars } from "@/lib/games/adsumudi/card";
import { difficulty, isDealable } from "@/lib/games/adsumudi/difficulty/model";
import { isTrueToStars, SCALES, starsFor } from "@/lib/games/adsumudi/difficulty/stars";
import { cardKey, drawCard, LARGEST } from "@/lib/games/adsumudi/draw";
import { seeded, shuffle } from "@/lib/games/random";

const CARDS = 416;
/** Only one card in this many is allowed to have a number twice. */
const REPEAT_EVERY = 4;
const PER_LINE = 13;

const random = seeded(CARDS);
const hands = new Set<string>();

/** No two cards share their five numbers, even with different targets. */
function findCard(target: number, wanted: Stars, mayRepeat: boolean): Card {
  for (;;) {
    const card = drawCard(random, "standard");
    const hand = cardKey({ ...card, target: 0 });
    const repeats = new Set(card.numbers).size < card.numbers.length;
    if (card.target !== target || hands.has(hand) || (repeats && !mayRepeat)) continue;
    const levels = difficulty(card);
    if (starsFor(levels, "standard") !== wanted || !isDealable(card, "standard")) continue;
    if (!SIZES.every((size) => isTrueToStars(wanted, Number(levels[size]), SCALES.standard[size]))) continue;
    hands.add(hand);
    return card;
  }
}

// Stars take turns, and each goes through every target before it has one again.
const everyTarget = Array.from({ length: LARGEST.standard }, (_, index) => index + 1);
const targetsLeft: Record<Stars, number[]> = { 1: [], 2: [], 3: [] };
const codes: string[] = [];
while (codes.length < CARDS) {
  for (const wanted of STARS.slice(0, CARDS - codes.length)) {
    if (targetsLeft[wanted].length === 0) targetsLeft[wanted] = shuffle(random, everyTarget);
    const { numbers, target } = findCard(Number(targetsLeft[wanted].pop()), wanted, codes.length % REPEAT_EVERY === 0);
    codes.push([...numbers, target, wanted].map((value) => value.toString(36)).join(""));
  }
}
while (codes.length > 0) console.log(codes.splice(0, PER_LINE).join(" "));
