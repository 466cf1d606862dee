import type { ReactNode } from "react";
import type { CollaborativeOptions } from "@/lib/games/adsumudi/team/collaborative";
import { MOST_CARDS, type TeamOptions, USUAL_CARDS } from "@/lib/games/adsumudi/team/state";
import { LEVELS } from "@/lib/games/level";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import type { OptionsProps } from "@/lib/play/boards/table/board";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { Choice } from "@/lib/ui/choice";
import { levelCount } from "../level-words";
import { StarChoice } from "../table/star-choice";

const WORDS = wordsOf("adsumudiTeam");

const LENGTHS = [1, 3, USUAL_CARDS, 10, MOST_CARDS];

export function TeamOptionsForm<Options extends TeamOptions>({ options, onChange }: OptionsProps<Options>): ReactNode {
  return (
    <>
      <Choice
        legend={WORDS.length}
        options={LENGTHS.map((count) => ({ value: count, label: maths(count), note: WORDS.underCount({ count }) }))}
        value={options.cards}
        onChange={(cards) => onChange({ ...options, cards })}
      />
      <StarChoice stars={options.stars} onChange={(stars) => onChange({ ...options, stars })} />
    </>
  );
}

export function CollaborativeOptionsForm({ options, onChange }: OptionsProps<CollaborativeOptions>): ReactNode {
  return (
    <>
      <Choice
        legend={WORDS.level}
        options={LEVELS.map((level) => ({ value: level, label: LEVEL_NAMES[level], note: levelCount(level) }))}
        value={options.level}
        onChange={(level) => onChange({ ...options, level })}
      />
      <TeamOptionsForm options={options} onChange={onChange} />
    </>
  );
}
