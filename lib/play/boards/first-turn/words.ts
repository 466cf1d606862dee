import { wordsOf } from "@/lib/platform/language/words";

/** What is said round any turn that is played to learn on. */
export const TURN_WORDS = wordsOf("guidedTurn");
