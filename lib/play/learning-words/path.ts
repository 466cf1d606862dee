/** What a child, a parent and a teacher call the lands and the stops. */
import type { Land } from "@/lib/learning/path/stop";
import type { StopId } from "@/lib/learning/path/stops";
import { wordsOf } from "@/lib/platform/language/words";

export const LAND_NAMES: Readonly<Record<Land, string>> = wordsOf("landNames");

export const STOP_TITLES: Readonly<Record<StopId, string>> = wordsOf("stopTitles");
