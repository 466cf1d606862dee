/** The list of games, as the teacher's pages see them. */

import { FAMILIES, type Family } from "@/lib/games/list";
import type { Practice } from "@/lib/games/practice";
import type { Topic } from "@/lib/learning/evidence";
import type { Subject } from "@/lib/learning/pictures/subject";
import { adsumudiTeaching } from "./adsumudi/descriptor";
import type { PracticeForm, TeachingDescriptor } from "./descriptor";
import { matchAndMixTeaching } from "./match-and-mix/descriptor";
import { questionsTeaching } from "./questions/descriptor";
import type { Scope } from "./scope";
import { sumtateTeaching } from "./sumtate/descriptor";

export const TEACHING: Readonly<Record<Family, TeachingDescriptor>> = {
  adsumudi: adsumudiTeaching,
  sumtate: sumtateTeaching,
  "match-and-mix": matchAndMixTeaching,
  questions: questionsTeaching,
};

/** The games that a report is about. */
export function familiesIn({ family }: Pick<Scope, "family">): readonly Family[] {
  return family ? [family] : FAMILIES;
}

export const PRACTICE_FORMS: readonly PracticeForm[] = FAMILIES.flatMap((family) => TEACHING[family].practice ?? []);

export function formFor({ game }: Practice): PracticeForm {
  const form = TEACHING[game].practice;
  if (!form) throw new RangeError(`${game} has a practice, but no form to set it.`);
  return form;
}

/** In each game that practises the topic. `missed` is what the pupils got wrong in it, where that is known. */
export function practicesFor(topic: Topic, missed: readonly Subject[] = []): Practice[] {
  return PRACTICE_FORMS.flatMap((form) => form.forTopic?.(topic, missed) ?? []);
}

/** In the first game that practises the topic. */
export function practiceFor(topic: Topic, missed: readonly Subject[] = []): Practice {
  const [practice] = practicesFor(topic, missed);
  if (!practice) throw new RangeError(`No game practises ${topic.kind}.`);
  return practice;
}
