import { wordsOf } from "@/lib/platform/language/words";
import type { Class } from "./access";

const WORDS = wordsOf("classNames");

// Not translated: it is stored, and `shownName` words it.
export const DEMO_NAME = "Demo class";

/** For the class that is made of the pupils to whom a list gives none. */
// Not translated: it is stored, and `shownName` words it.
export const NO_CLASS_NAME = "No class";

/** A class's name is its teacher's own text, but one that Reckon gave it is shown in the reader's language. */
export function shownName({ name, demoProgress }: Pick<Class, "name" | "demoProgress">): string {
  if (name === NO_CLASS_NAME) return WORDS.none;
  return demoProgress !== null && name === DEMO_NAME ? WORDS.demo : name;
}
