import type { Focus } from "@/lib/games/adsumudi/practice/schema";
import type { Operator } from "@/lib/math/fraction";
import { SYMBOLS } from "@/lib/math/print";
import { listed } from "@/lib/platform/language/lists";

const OPERATIONS: Readonly<Record<Operator, string>> = {
  "+": "adding",
  "-": "taking away",
  "*": "multiplying",
  "/": "dividing",
};

const FACTS_NAMED = 3;

export function focusWords(focus: Focus): string {
  switch (focus.kind) {
    case "facts": {
      const facts = focus.facts.map(({ left, operator, right }) => `${left} ${SYMBOLS[operator]} ${right}`);
      return listed(facts.length > FACTS_NAMED ? [...facts.slice(0, FACTS_NAMED), "more"] : facts);
    }
    case "tables":
      return `the ${listed(focus.tables)} ${focus.tables.length === 1 ? "times table" : "tables"}`;
    case "operation":
      return OPERATIONS[focus.operator];
    case "brackets":
      return "using brackets";
    case "carrying":
      return "adding with a carry";
    case "exchanging":
      return "taking away across a ten";
    case "work-backwards":
      return "working backwards";
    case "make-ones":
      return "making ones";
    case "cards":
      return "your teacher’s cards";
  }
}
