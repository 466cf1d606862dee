import { wordsOf } from "@/lib/platform/language/words";

export const SET_WORK_WORDS = wordsOf("homeSetWork");
