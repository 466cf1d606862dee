import { type Card, fractionOf, type Kind, kindOf } from "@/lib/games/fraction-card";
import type { Pack } from "@/lib/games/fraction-packs";
import type { Curriculum } from "@/lib/learning/curriculum";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("cardKinds");

/** "thirds" in the pack of parts, and "two thirds" in the others. */
export function kindName(card: Card, pack: Pack, curriculum?: Curriculum): string {
  return nameOfKind(kindOf(card), pack, curriculum);
}

export function nameOfKind(kind: Kind, pack: Pack, curriculum?: Curriculum): string {
  const { shaded, parts } = fractionOf(kind);
  const group = pack === "parts" ? "parts" : "amounts";
  const names: Readonly<Record<string, string>> = {
    ...WORDS[group],
    ...(curriculum === "england" && WORDS.inEngland[group]),
  };
  return names[pack === "parts" ? parts : kind] ?? WORDS.other({ shaded, parts });
}
