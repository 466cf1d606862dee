import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";

/** Any trait must suit any animal, so a catalogue chooses traits that have one form, or animals of one gender. */
export const NICKNAME_WORDS = wordsOf("nicknames");

/** A nickname is stored in English, and shown in the reader's language. Any other name is left as it is. */
export function nicknameWords(name: string): string {
  const { traits, animals, whole } = NICKNAME_WORDS;
  // A family's namesakes are numbered.
  const [, trait = "", animal = "", number = ""] = /^(\w+) (\w+)( \d+)?$/.exec(name) ?? [];
  if (!isIn(traits, trait) || !isIn(animals, animal)) return name;
  // With each word isolated, the name would have no direction of its own, and run backwards in a sentence.
  return (whole({ trait: traits[trait], animal: animals[animal] }) + maths(number)).replace(/\p{Bidi_Control}/gu, "");
}

function isIn<List extends object>(list: List, word: PropertyKey): word is keyof List {
  return Object.hasOwn(list, word);
}
