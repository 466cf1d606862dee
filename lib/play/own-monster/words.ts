import { wordsOf } from "@/lib/platform/language/words";

export const FRIEND_WORDS = wordsOf("monsterFriends");
