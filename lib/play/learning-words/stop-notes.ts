/** What is said about a stop, beyond its title. Few pages need it, so it has a file of its own. */
import type { StopId } from "@/lib/learning/path/stops";
import { wordsOf } from "@/lib/platform/language/words";

/** The one idea of each stop, for a child or a grown-up to read. */
export const STOP_IDEAS: Readonly<Record<StopId, string>> = wordsOf("stopIdeas");

/** One thing to do together at the kitchen table, with what a home has. */
export const STOP_AT_HOME: Readonly<Record<StopId, string>> = wordsOf("stopAtHome");
