import type { ReactNode } from "react";
import type { Land } from "@/lib/learning/path/stop";
import { wordsOf } from "@/lib/platform/language/words";
import { loadLearner } from "@/lib/play/device/learner";
import { LAND_NAMES, STOP_TITLES } from "@/lib/play/learning-words/path";
import { LandView } from "@/lib/play/map/drawing/land-view";
import { loadWhereabouts } from "@/lib/play/map/whereabouts";

const WORDS = wordsOf("todayBox");
const MAP_WORDS = wordsOf("mapNames");

interface PresentStop {
  readonly place: string;
  readonly title: string;
  readonly scenery: ReactNode;
}

const LAST_LAND: Land = "puzzle-sky";

/** It stores nothing, so a stop that is learnt part-way through a session is still news at that session's end. */
export async function loadPresentStop(): Promise<PresentStop> {
  const { present } = await loadWhereabouts(await loadLearner());
  const scenery = <LandView land={present?.land ?? LAST_LAND} />;
  if (!present) return { place: WORDS.pathEnd, title: WORDS.pathEndTitle, scenery };
  return {
    place: MAP_WORDS.place({ number: present.number, land: LAND_NAMES[present.land] }),
    title: STOP_TITLES[present.id],
    scenery,
  };
}
