/** What a child, a parent and a teacher call the lands and the stops. */
import type { Land } from "@/lib/learning/path/stop";
import type { StopId } from "@/lib/learning/path/stops";
import { wordsOf } from "@/lib/platform/language/words";

export const LAND_NAMES: Readonly<Record<Land, string>> = wordsOf("landNames");

export const STOP_TITLES: Readonly<Record<StopId, string>> = wordsOf("stopTitles");

/** The one idea of each stop, for a child or a grown-up to read. */
export const STOP_IDEAS: Readonly<Record<StopId, string>> = wordsOf("stopIdeas");

/** One thing to do together at the kitchen table, with what a home has. */
export const STOP_AT_HOME: Readonly<Record<StopId, string>> = wordsOf("stopAtHome");
