/** Where a report's pupils are on the path, as their own maps show it. */
import { inArray } from "drizzle-orm";
import type { Database } from "@/db/database";
import { people } from "@/db/schema/people";
import { type Journey, journeyIn } from "@/lib/learning/path/progress";
import type { Stop } from "@/lib/learning/path/stops";
import { whereaboutsOf } from "@/lib/learning/path/whereabouts";
import { keptToSmallStops } from "@/lib/people/classes/support";
import { inTurns, PUPILS_A_TURN } from "@/lib/platform/turns";
import { featsBy } from "@/lib/play/records/feats";
import type { ReportedPupil } from "@/lib/teaching/scope";
import { JUDGED_A_TURN } from "../skills/grid";
import { type DatedLearner, learnerIn, type SkillsReport } from "../skills/report";

export interface Place {
  readonly pupil: ReportedPupil;
  /** Whether they have done a lesson or finished a stop. */
  readonly begun: boolean;
  /** Null once every stop that suits them is finished. */
  readonly stop: Stop | null;
  readonly finished: number;
}

/** A pupil's way along the path, and whether they kept to its small stops, at a moment in milliseconds since 1970. */
type PathAt = (pupil: ReportedPupil, at: number) => { readonly journey: Journey; readonly smallNumbers: boolean };

/** A journey has only the stops that the server had heard of by the moment. */
export async function readPaths(db: Database, pupilIds: readonly string[]): Promise<PathAt> {
  const found = await inTurns(pupilIds, PUPILS_A_TURN, (ids) =>
    db.select().from(people).where(inArray(people.id, ids)),
  );
  const byId = new Map(found.map((person) => [person.id, person]));
  return ({ id, until }, at) => {
    const person = byId.get(id);
    if (!person) return { journey: journeyIn([]), smallNumbers: false };
    // Where no switch was dated, what was saved after they left is taken to be another teacher's doing.
    const isOthers = until && person.smallStopsSwitchedAt.length === 0 && (person.settings.setAt ?? 0) > at;
    return { journey: journeyIn(featsBy(person, at)), smallNumbers: !isOthers && keptToSmallStops(person, at) };
  };
}

/** As of the moment at which each learner is judged, so a pupil who has left and an archived class stay as they were. */
export async function readPlaces(db: Database, { scope, learners }: SkillsReport): Promise<Place[]> {
  const pathAt = await readPaths(
    db,
    scope.pupils.map(({ id }) => id),
  );
  return inTurns(scope.pupils, JUDGED_A_TURN, (some) =>
    some.map((pupil) => {
      const dated = learnerIn(learners, pupil.id);
      return { pupil, ...placeOf(pathAt(pupil, dated.at), dated) };
    }),
  );
}

/** Play in a room, or on a device that has not told of its feats, finishes stops that are not stored yet. */
function placeOf({ journey, smallNumbers }: ReturnType<PathAt>, { learner, at }: DatedLearner): Omit<Place, "pupil"> {
  const { present, finished, taught } = whereaboutsOf(journey, learner, at, smallNumbers);
  return { begun: finished.length > 0 || taught.length > 0, stop: present, finished: finished.length };
}
