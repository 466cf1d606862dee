/** The names that a teacher types or imports. These schemas can be used in a browser. */
import { z } from "zod";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("nameInput");

export const LONGEST_NAME = 80;

/** Control characters, halves of a character, and the marks that turn round the text after them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u200b\ufeff\u202a-\u202e\u2066-\u2069]/gu;

/** One line, with single spaces and its accents composed, so that equal names are equal strings. */
export function tidyName(typed: string): string {
  return typed
    .replace(/[\t-\r]/g, " ")
    .replace(UNPRINTABLE, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}

function nameSchema(of: "given" | "family" | "class"): z.ZodString {
  return z
    .string({ error: () => WORDS[of].notText })
    .overwrite(tidyName)
    .max(LONGEST_NAME, { error: () => WORDS[of].tooLong({ most: LONGEST_NAME }) });
}

export const givenNameSchema = nameSchema("given").min(1, { error: () => WORDS.given.missing });
/** It may be empty: some children have one name, and some schools keep family names off the system. */
export const familyNameSchema = nameSchema("family");
export const classNameSchema = nameSchema("class").min(1, { error: () => WORDS.class.missing });

export function fullName({ givenName, familyName }: { givenName: string; familyName: string }): string {
  return `${givenName} ${familyName}`.trim();
}
