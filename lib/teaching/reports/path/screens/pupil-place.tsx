import type { ReactNode } from "react";
import { STOPS } from "@/lib/learning/path/stops";
import { FactsBar } from "@/lib/play/facts/facts-bar";
import { LAND_NAMES, STOP_TITLES } from "@/lib/play/learning-words/path";
import { PLACE_WORDS } from "@/lib/teaching/path/words";
import { setPracticeAddress } from "@/lib/teaching/practice-address";
import { ACTION } from "@/lib/teaching/report-panel";
import { Link } from "@/lib/ui/link";
import type { Place } from "../places";

function placeWords({ begun, stop, finished }: Place): string {
  if (!begun) return PLACE_WORDS.pupilNotBegun;
  const at = stop
    ? PLACE_WORDS.pupilAt(stop.number, STOP_TITLES[stop.id], LAND_NAMES[stop.land])
    : PLACE_WORDS.pupilFinished;
  return `${at} ${PLACE_WORDS.finished(finished, STOPS.length)}`;
}

export function PupilPlace({ classId, place }: { readonly classId: string; readonly place: Place }): ReactNode {
  const { pupil, begun, stop, finished } = place;
  return (
    <>
      <p>{placeWords(place)}</p>
      <FactsBar all={STOPS.length} met={finished} known={finished} />
      {stop && !pupil.until && (
        <Link
          href={setPracticeAddress(classId, [pupil.id], begun ? { game: "path", stop: stop.id } : { game: "today" })}
          className={`${ACTION} -mt-1.5 -mb-3 self-start`}
        >
          {begun ? PLACE_WORDS.setStop : PLACE_WORDS.setToday}
        </Link>
      )}
    </>
  );
}
