/** The title of set work, which teacher and pupil both read. It is worded from the work each time, and never kept. */
import { getStop } from "@/lib/learning/path/stops";
import type { Settable } from "@/lib/learning/settable";
import { wordsOf } from "@/lib/platform/language/words";
import type { Assigned } from "./device/assignments";
import { titleOfTopic } from "./learning-words/checks";
import { STOP_TITLES } from "./learning-words/path";
import { titleOf } from "./list";

const WORDS = wordsOf("workTitle");

export function titleOfWork(work: Settable): string {
  if (work.game === "today") return WORDS.session;
  if (work.game === "check") return WORDS.check({ topic: titleOfTopic(work.topic) });
  if (work.game !== "path") return titleOf(work);
  const stop = getStop(work.stop);
  return stop ? WORDS.stop({ number: stop.number, title: STOP_TITLES[stop.id] }) : WORDS.unknownStop;
}

/** The same, with its title in the reader's language. Work from a newer server may be unknown here, and keeps its own. */
export function retitled(assigned: Assigned): Assigned {
  try {
    return { ...assigned, title: titleOfWork(assigned.practice) };
  } catch {
    return assigned;
  }
}
