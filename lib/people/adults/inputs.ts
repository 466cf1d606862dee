/** What an adult types. It can be imported in a browser. */
import { z } from "zod";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("adultInput");

export const SHORTEST_PASSWORD = 10;
const LONGEST_PASSWORD = 200;
export const LONGEST_EMAIL = 254;

export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .normalize("NFC")
  .min(1, { error: () => WORDS.noEmail })
  .max(LONGEST_EMAIL, { error: () => WORDS.longEmail({ most: LONGEST_EMAIL }) })
  .regex(/^[^\s@\p{C}]+@[^\s@\p{C}]+$/u, { error: () => WORDS.notAnEmail });

const tooLong = { error: () => WORDS.longPassword({ most: LONGEST_PASSWORD }) };

/** An existing password has no least length, since the minimum may have changed since it was chosen. */
export const passwordSchema = z
  .string()
  .min(1, { error: () => WORDS.noPassword })
  .max(LONGEST_PASSWORD, tooLong);

export const newPasswordSchema = z
  .string()
  .min(SHORTEST_PASSWORD, { error: () => WORDS.shortPassword({ least: SHORTEST_PASSWORD }) })
  .max(LONGEST_PASSWORD, tooLong);

export const recoveryCodeSchema = z
  .string()
  .trim()
  .min(1, { error: () => WORDS.noCode })
  .max(100, { error: () => WORDS.longCode });

/** What is typed to erase an account: its password, or its email if the school signs it in. */
export const confirmationSchema = z
  .string()
  .min(1, { error: () => WORDS.noConfirmation })
  .max(LONGEST_EMAIL, { error: () => WORDS.longConfirmation });
