import { decimalOn, fractionOf } from "@/lib/games/fraction-card";
import type { LayTask, SeenCard } from "@/lib/games/tasks";
import { listed } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("laidCard");

/** Short enough for a cell: "0.50", "2/6", or "2/6 (circle)". */
function seenCardWords({ card, face }: SeenCard): string {
  if (face === "decimal") return maths(decimalOn(card));
  const { shaded, parts } = fractionOf(card);
  const fraction = maths(`${shaded}/${parts}`);
  return face === "numeral" ? fraction : WORDS.shapes[face]({ fraction });
}

/** The card that was laid, and those that it was put in line with. */
export function laidWords({ held, row, column }: LayTask): string {
  const inLine = (line: readonly SeenCard[]): string => listed(line.map(seenCardWords), "comma");
  const laid = { card: seenCardWords(held), row: inLine(row), column: inLine(column) };
  if (row.length === 0) return WORDS.inColumn(laid);
  return column.length === 0 ? WORDS.inRow(laid) : WORDS.inBoth(laid);
}
