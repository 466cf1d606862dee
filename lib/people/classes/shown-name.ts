import { wordsOf } from "@/lib/platform/language/words";
import type { Class } from "./access";

const WORDS = wordsOf("classNames");

// Not translated: it is stored, and `shownName` words it.
export const DEMO_NAME = "Demo class";

/** A class's name is its teacher's own text, but the one that a demo is given is shown in the reader's language. */
export function shownName({ name, demoProgress }: Pick<Class, "name" | "demoProgress">): string {
  return demoProgress !== null && name === DEMO_NAME ? WORDS.demo : name;
}
