import { wordsOf } from "@/lib/platform/language/words";

/** What is said round the pictures of a table game. */
export const SUBJECT_WORDS = wordsOf("pictureDialog");
