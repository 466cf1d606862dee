import { wordsOf } from "@/lib/platform/language/words";

const STOP = wordsOf("stopWork");
const SESSION = wordsOf("sessionWork");

export const STOP_WORK_WORDS = {
  get name(): string {
    return STOP.name;
  },
  get note(): string {
    return STOP.note;
  },
  get unknownTitle(): string {
    return STOP.unknownTitle;
  },
  get unknownUnit(): string {
    return STOP.unknownUnit;
  },
  get unknown(): string {
    return STOP.unknown;
  },
  title: (number: number, stop: string): string => STOP.title({ number, stop }),
};

export const SESSION_WORK_WORDS = {
  get name(): string {
    return SESSION.name;
  },
  get note(): string {
    return SESSION.note;
  },
  get howMany(): string {
    return SESSION.howMany;
  },
  get title(): string {
    return SESSION.title;
  },
  amount: (count: number): string => SESSION.amount({ count }),
  tooMany: (most: number): string => SESSION.tooMany({ most }),
  tooSoon: (days: number): string => SESSION.tooSoon({ days }),
};
