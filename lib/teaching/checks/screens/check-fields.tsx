"use client";

import type { ReactNode } from "react";
import { type CheckWork, CLASS_SEED, checkOf } from "@/lib/learning/checks/forms";
import { CHECK_LENGTH } from "@/lib/learning/checks/slot";
import { keyOfTopic } from "@/lib/learning/checks/topic";
import type { Topic } from "@/lib/learning/evidence";
import { CHART_NUMBERS } from "@/lib/learning/skills/facts";
import { SKILLS } from "@/lib/learning/skills/skills";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { titleOfTopic } from "@/lib/play/learning-words/checks";
import type { FieldsProps } from "@/lib/teaching/descriptor";
import { Choice } from "@/lib/ui/choice";
import { Select } from "@/lib/ui/select";
import { Ticks } from "@/lib/ui/ticks";

const WORDS = wordsOf("checkWork");
const OF_SKILLS = Object.values(SKILLS).flatMap(({ topic }) => topic ?? []);

/** The draft holds the topic's first form, to be tried. Which form a class gets is settled as it is set. */
export function CheckFields({ draft, onChange }: FieldsProps<CheckWork>): ReactNode {
  const { topic } = draft.practice;
  const tables = topic.kind === "tables" && !topic.skill ? topic.tables : null;
  const choose = (chosen: Topic | undefined): void =>
    onChange({ ...draft, practice: checkOf(chosen ?? topic, CLASS_SEED, 0) });
  // A link can bring a topic that is no skill.
  const topics = new Map([...OF_SKILLS, ...(tables ? [] : [topic])].map((each) => [keyOfTopic(each), each]));
  return (
    <>
      <Choice
        legend={WORDS.about}
        options={[
          { value: "skill", label: WORDS.aSkill },
          { value: "tables", label: WORDS.someTables },
        ]}
        value={tables ? "tables" : "skill"}
        onChange={(kind) => choose(kind === "tables" ? { kind, tables: [] } : topics.get("first-tables"))}
      />
      {tables ? (
        <Ticks
          legend={WORDS.tables}
          options={CHART_NUMBERS.tables.map((value) => ({ value, label: maths(value) }))}
          values={tables}
          onChange={(ticked) => choose({ kind: "tables", tables: ticked })}
        />
      ) : (
        <div className="flex">
          <Select
            label={WORDS.skill}
            options={[...topics].map(([value, each]) => ({ value, label: titleOfTopic(each) }))}
            value={keyOfTopic(topic)}
            onChange={(key) => choose(topics.get(key))}
          />
        </div>
      )}
      <p className="text-sm text-soft">{WORDS.explained({ count: CHECK_LENGTH })}</p>
      <p className="text-sm text-soft">{WORDS.again}</p>
    </>
  );
}
