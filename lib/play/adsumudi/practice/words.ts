import type { Focus } from "@/lib/games/adsumudi/practice/schema";

import { SYMBOLS } from "@/lib/math/print";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("adsumudiFocus");

const FACTS_NAMED = 3;

export function focusWords(focus: Focus): string {
  switch (focus.kind) {
    case "facts": {
      const facts = focus.facts.map(({ left, operator, right }) => `${left} ${SYMBOLS[operator]} ${right}`);
      if (facts.length <= FACTS_NAMED) return listed(facts);
      return WORDS.someFacts({ facts: listed(facts.slice(0, FACTS_NAMED), "comma") });
    }
    case "tables":
      return WORDS.tables({ tables: listed(focus.tables), count: focus.tables.length });
    case "operation":
      return WORDS.operations[focus.operator];
    default:
      return WORDS.kinds[focus.kind];
  }
}
