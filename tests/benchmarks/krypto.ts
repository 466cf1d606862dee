// Reproduces a known count. A game of Krypto is five numbers and a target from 1 to 25, repeats allowed. An answer
// uses all five, in whole steps of 0 or more.
import assert from "node:assert/strict";
import { wholeForms } from "@/lib/games/adsumudi/solver/values";
import { isPlain } from "@/lib/games/adsumudi/solver/working";
import { Writer } from "@/lib/games/adsumudi/solver/writer";
import { whole } from "@/lib/math/fraction";

const LARGEST = 25;
const ALL_FIVE = 0b11111;

function* hands(count, least) {
  if (count === 0) yield [];
  else
    for (let first = least; first <= LARGEST; first++)
      for (const rest of hands(count - 1, first)) yield [first, ...rest];
}

let games = 0;
let unanswerable = 0;
// The solver's one pass over a hand serves all 25 targets.
for (const numbers of hands(5, 1)) {
  const writer = new Writer(numbers);
  const open = new Set(Array.from({ length: LARGEST }, (_, index) => index + 1));
  for (const { form, sign, value } of wholeForms(numbers.map(whole))) {
    if (form.places === ALL_FIVE && open.has(value) && isPlain(writer.write(form, sign))) open.delete(value);
    if (open.size === 0) break;
  }
  games += LARGEST;
  unanswerable += open.size;
}

console.log(`${unanswerable.toLocaleString("en")} of ${games.toLocaleString("en")} games have no answer.`);
assert.deepEqual([unanswerable, games], [61_910, 2_968_875]);
