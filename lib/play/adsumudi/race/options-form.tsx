import type { ReactNode } from "react";
import type { RaceOptions } from "@/lib/games/adsumudi/race/state";
import { wordsOf } from "@/lib/platform/language/words";
import type { OptionsProps } from "@/lib/play/boards/table/board";
import { Choice } from "@/lib/ui/choice";
import { StarChoice } from "../table/star-choice";

const WORDS = wordsOf("adsumudiRace");

const NO_TIMER = 0;
const SECONDS = [6, 10, 20, 60];

export function RaceOptionsForm({ options, onChange }: OptionsProps<RaceOptions>): ReactNode {
  return (
    <>
      <Choice<RaceOptions["goal"]>
        legend={WORDS.playTo}
        options={[
          { value: 5, label: WORDS.cards({ count: 5 }) },
          { value: 3, label: WORDS.cards({ count: 3 }), note: WORDS.shortGame },
        ]}
        value={options.goal}
        onChange={(goal) => onChange({ ...options, goal })}
      />
      <StarChoice stars={options.stars} onChange={(stars) => onChange({ ...options, stars })} />
      <Choice
        legend={WORDS.stepTime}
        options={[
          ...SECONDS.map((count) => ({ value: count, label: WORDS.seconds({ count }) })),
          { value: NO_TIMER, label: WORDS.noTimer },
        ]}
        value={options.stepSeconds ?? NO_TIMER}
        onChange={(seconds) => onChange({ ...options, stepSeconds: seconds === NO_TIMER ? null : seconds })}
      />
    </>
  );
}
