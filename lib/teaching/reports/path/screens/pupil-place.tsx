import type { ReactNode } from "react";
import { STOPS } from "@/lib/learning/path/stops";
import { wordsOf } from "@/lib/platform/language/words";
import { FactsBar } from "@/lib/play/facts/facts-bar";
import { LAND_NAMES, STOP_TITLES } from "@/lib/play/learning-words/path";
import { setPracticeAddress } from "@/lib/teaching/practice-address";
import { ACTION } from "@/lib/teaching/report-panel";
import { Link } from "@/lib/ui/link";
import type { Place } from "../places";

const WORDS = wordsOf("pathPlaces");

function placeWords({ begun, stop, finished }: Place): string {
  if (!begun) return WORDS.pupilNotBegun;
  const at = stop
    ? WORDS.pupilAt({ number: stop.number, stop: STOP_TITLES[stop.id], land: LAND_NAMES[stop.land] })
    : WORDS.pupilFinished;
  return `${at} ${WORDS.finished({ count: finished, all: STOPS.length })}`;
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
          {begun ? WORDS.setStop : WORDS.setToday}
        </Link>
      )}
    </>
  );
}
