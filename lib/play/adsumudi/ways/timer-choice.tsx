import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Choice } from "@/lib/ui/choice";

const WORDS = wordsOf("adsumudiTable");

const OFF = 0;
const MINUTES = [1, 2, 3, 5];

interface TimerChoiceProps {
  /** Null is no timer. */
  readonly seconds: number | null;
  readonly onChange: (seconds: number | null) => void;
}

export function TimerChoice({ seconds, onChange }: TimerChoiceProps): ReactNode {
  return (
    <Choice
      legend={WORDS.time}
      options={[
        ...MINUTES.map((count) => ({ value: count * 60, label: WORDS.minutes({ count }) })),
        { value: OFF, label: WORDS.noTimer },
      ]}
      value={seconds ?? OFF}
      onChange={(chosen) => onChange(chosen === OFF ? null : chosen)}
    />
  );
}
