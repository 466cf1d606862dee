"use client";

import { type ReactNode, useState } from "react";
import { CHART_NUMBERS, type Chart, factAt, placeOf } from "@/lib/learning/skills/facts";
import { wordsOf } from "@/lib/platform/language/words";
import { SKILL_NAMES } from "@/lib/play/learning-words/skills";
import { SUM_FACTS, SUM_SKILLS } from "@/lib/play/questions/subject";
import { factAsAsked } from "@/lib/play/questions/titles";
import type { FieldsProps, PracticeOf } from "@/lib/teaching/descriptor";
import { Choice } from "@/lib/ui/choice";
import { Select } from "@/lib/ui/select";
import { Ticks } from "@/lib/ui/ticks";

const WORDS = wordsOf("questionTeaching");

type Chosen = PracticeOf<"questions">;

const KINDS = ["due", "skill", "facts"] as const;
const STARTS_AS = { due: {}, skill: { skill: "first-tables" }, facts: { facts: [] } } satisfies Record<
  string,
  Partial<Chosen>
>;

interface FactGroup {
  readonly facts: readonly string[];
  label(): string;
}

function rowsOf(chart: Chart): FactGroup[] {
  const numbers = CHART_NUMBERS[chart];
  return numbers.map((number) => ({
    facts: numbers.map((column) => factAt(chart, number, column)),
    label: () => WORDS.rows[chart]({ number }),
  }));
}

const GROUPS: readonly FactGroup[] = [
  ...rowsOf("tables"),
  ...rowsOf("addition"),
  { facts: SUM_FACTS.filter((fact) => !placeOf(fact)), label: () => WORDS.largerSums },
];

export function Fields({ draft, onChange }: FieldsProps<Chosen>): ReactNode {
  const [group, setGroup] = useState(GROUPS[0]?.facts ?? []);
  const { facts, skill } = draft.practice;
  const kind = facts ? "facts" : skill ? "skill" : "due";
  const choose = (subject: Partial<Chosen>): void =>
    onChange({ ...draft, practice: { game: "questions", ...subject } });
  return (
    <>
      <Choice
        legend={WORDS.about}
        options={KINDS.map((value) => ({ value, label: WORDS.kinds[value] }))}
        value={kind}
        onChange={(chosen) => choose(STARTS_AS[chosen])}
      />
      {skill && (
        <Choice
          legend={WORDS.skill}
          options={SUM_SKILLS.map((value) => ({ value, label: SKILL_NAMES[value] }))}
          value={skill}
          onChange={(chosen) => choose({ skill: chosen })}
        />
      )}
      {facts && (
        <>
          <div className="flex">
            <Select
              label={WORDS.group}
              options={GROUPS.map((each) => ({ value: each.facts, label: each.label() }))}
              value={group}
              onChange={setGroup}
            />
          </div>
          {/* Those chosen from other groups stay on show. */}
          <Ticks
            legend={WORDS.facts}
            options={[...new Set([...group, ...facts])].map((value) => ({ value, label: factAsAsked(value) }))}
            values={facts}
            onChange={(chosen) => choose({ facts: chosen })}
          />
        </>
      )}
      <p className="text-sm text-soft">{WORDS.explained[kind]}</p>
    </>
  );
}
