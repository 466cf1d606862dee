import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("checkWork");

export const CHECK_WORK_WORDS = {
  get name(): string {
    return WORDS.name;
  },
  get note(): string {
    return WORDS.note;
  },
  get onlyOnce(): string {
    return WORDS.onlyOnce;
  },
  get noTables(): string {
    return WORDS.noTables;
  },
  title: (topic: string): string => WORDS.title({ topic }),
  amount: (count: number): string => WORDS.amount({ count }),
};
