import type { Card } from "@/lib/games/adsumudi/card";
import { readCard } from "@/lib/games/adsumudi/read-card";
import { plainNumbers } from "@/lib/math/digits";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { type BadInput, badInput, explain, quoted } from "./bad-input";

const WORDS = wordsOf("cardProblems");

const BEFORE_TARGET = /[-=]>|[=＝:：→]|\b(?:target|makes?)\b\s*[=:]?/i;

/** Reads a card that is written on one line, such as `10 2 13 6 4 = 15`. The target may come first instead. */
export function readCardLine(line: string): Card | BadInput {
  const plain = plainNumbers(line);
  // Lists copied from code come in brackets, and a spreadsheet's cells in quotes, with empty cells around them.
  const sides = plain.split(BEFORE_TARGET).map((side) => side.match(/[^\s,;，；、،؛"'“”()（）[\]{}]+/g) ?? []);
  const [first = [], second, extra] = sides;
  if (!second || extra) {
    const message = WORDS.notACardLine({ example: maths("10 2 13 6 4 = 15"), text: quoted(line.trim()) });
    return badInput(extra ? "extra-equals" : "target-missing", message);
  }
  // A target with a comma in it, such as 1,500, must not be turned round into two numbers.
  const targetFirst = first.length === 1 && second.length > 1 && !/[=:]\s*\d,\d{3}\s*$/.test(plain);
  const [numbers, target] = targetFirst ? [second, first] : [first, second];
  const reading = readCard(numbers.join(" "), target.join(" "));
  return reading.ok ? reading.card : explain(reading.problem);
}
