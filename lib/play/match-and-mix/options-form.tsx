import type { ReactNode } from "react";
import { PACK_NAMES } from "@/lib/games/fraction-packs";
import { type Options, ROUNDS } from "@/lib/games/match-and-mix/state";
import { wordsOf } from "@/lib/platform/language/words";
import type { OptionsProps } from "@/lib/play/boards/table/board";
import { Choice } from "@/lib/ui/choice";

const WORDS = wordsOf("matchAndMixOptions");

export const PACK_CHOICES = PACK_NAMES.map((value) => ({
  value,
  get label() {
    return WORDS.packs[value].label;
  },
  get note() {
    return WORDS.packs[value].note;
  },
}));

export function OptionsForm({ options, onChange }: OptionsProps<Options>): ReactNode {
  return (
    <>
      <Choice
        legend={WORDS.pack}
        options={PACK_CHOICES}
        value={options.pack}
        onChange={(pack) => onChange({ ...options, pack })}
      />
      <Choice
        legend={WORDS.rounds}
        options={ROUNDS.map((value) => ({ value, label: WORDS.roundCount({ count: value }) }))}
        value={options.rounds}
        onChange={(rounds) => onChange({ ...options, rounds })}
      />
    </>
  );
}
