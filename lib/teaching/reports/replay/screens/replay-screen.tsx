import type { ReactNode } from "react";
import { pupilAddress } from "@/lib/people/classes/pages";
import { momentWords } from "@/lib/platform/day-words";
import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { modeWords } from "@/lib/play/list";
import type { Mark } from "@/lib/teaching/narrator";
import { ChipLink } from "@/lib/ui/chip";
import { Empty } from "@/lib/ui/empty";
import type { Replay } from "../replay";
import { Stepper } from "./stepper";

const WORDS = wordsOf("replayPage");

export function ReplayScreen({ replay }: { readonly replay: Replay }): ReactNode {
  const { taught, pupil, game, beganAt, steps, first } = replay;
  const count = (wanted: Mark): number => steps?.filter(({ mark }) => mark === wanted).length ?? 0;
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <div className="min-w-0">
          <h2 className="wrap-anywhere text-2xl">
            {WORDS.heading({ name: pupil.shortName, game: modeWords(game).name })}
          </h2>
          <p className="text-sm text-soft">
            {momentWords(beganAt, taught.timeZone)}
            {steps &&
              `${separator()}${WORDS.slips({ count: count("slip") })}${separator()}${WORDS.hints({ count: count("hint") })}`}
          </p>
        </div>
        <ChipLink href={pupilAddress(taught.id, pupil.id)}>{WORDS.theirPage}</ChipLink>
      </div>
      {steps === null ? (
        <Empty title={WORDS.secret}>{WORDS.secretAbout}</Empty>
      ) : steps.length === 0 ? (
        <Empty title={WORDS.noSteps}>{WORDS.noStepsAbout}</Empty>
      ) : (
        <Stepper steps={steps} first={first} />
      )}
    </>
  );
}
