/** The kinds of support, as a teacher or a family reads of them. */
import type { Support } from "@/db/schema/people";
import { wordsOf } from "@/lib/platform/language/words";

export const SUPPORT_WORDS = wordsOf("supportKinds");
export const SUPPORT_FORM_WORDS = wordsOf("pupilSupport");

export const SUPPORT_KINDS: readonly (keyof Support)[] = [
  "readAloud",
  "plain",
  "noTimers",
  "picturesAlways",
  "smallNumbers",
];

/** What only a teacher can turn on or off for a pupil. */
export type TeachersSwitch = keyof Support | "juniorDeck";

export const TEACHERS_SWITCHES: readonly TeachersSwitch[] = [...SUPPORT_KINDS, "juniorDeck"];

export function switchInWords(name: TeachersSwitch): { readonly label: string; readonly note: string } {
  if (name === "juniorDeck") return SUPPORT_FORM_WORDS.juniorDeck;
  return name === "noTimers" ? { ...SUPPORT_WORDS[name], note: SUPPORT_FORM_WORDS.noTimersNote } : SUPPORT_WORDS[name];
}
