"use client";

import { type ReactNode, useState } from "react";
import { STARS } from "@/lib/games/adsumudi/card";
import type { CardPractice, Focus } from "@/lib/games/adsumudi/practice/schema";
import { LEVELS } from "@/lib/games/level";
import { OPERATORS } from "@/lib/math/fraction";
import { SYMBOLS } from "@/lib/math/print";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { focusWords } from "@/lib/play/adsumudi/practice/words";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import type { FieldsProps } from "@/lib/teaching/descriptor";
import { Choice } from "@/lib/ui/choice";
import { Select } from "@/lib/ui/select";
import { Ticks } from "@/lib/ui/ticks";

const WORDS = wordsOf("cardPracticeForm");

const TABLES = Array.from({ length: 11 }, (_, index) => index + 2);
const EXAMPLE = "10 2 13 6 4 = 15";

const FOCUSES: readonly (Focus | undefined)[] = [
  undefined,
  { kind: "tables", tables: [] },
  ...OPERATORS.map((operator) => ({ kind: "operation" as const, operator })),
  { kind: "brackets" },
  { kind: "carrying" },
  { kind: "exchanging" },
  { kind: "cards", cards: [] },
];

function labelOf(focus: Focus | undefined): string {
  if (!focus) return WORDS.anyCards;
  if (focus.kind === "cards") return WORDS.typedCards;
  return focus.kind === "tables" ? WORDS.tablesCards : WORDS.cardsFor({ topic: focusWords(focus) });
}

function isSameChoice(one: Focus | undefined, other: Focus | undefined): boolean {
  if (one?.kind === "operation" && other?.kind === "operation") return one.operator === other.operator;
  return one?.kind === other?.kind;
}

export function Fields({ draft, onChange: setDraft }: FieldsProps<CardPractice>): ReactNode {
  const { practice, typed = "" } = draft;
  const onChange = (changed: CardPractice): void => setDraft({ ...draft, practice: changed });
  const { level, focus, stars = [], operators = OPERATORS } = practice;
  // Only a finding or the path names particular facts, or a strategy. It stays on offer after another choice has been tried.
  const [focuses] = useState(FOCUSES.some((each) => each?.kind === focus?.kind) ? FOCUSES : [focus, ...FOCUSES]);
  const chosenFocus = focuses.find((each) => isSameChoice(each, focus));
  const levels = [
    { value: "own" as const, label: WORDS.ownLevel, note: WORDS.ownLevelNote },
    ...LEVELS.map((value) => ({ value, label: LEVEL_NAMES[value], note: WORDS.levelNotes[value] })),
  ];
  return (
    <>
      <Choice
        legend={WORDS.level}
        options={levels}
        value={level ?? "own"}
        onChange={(chosen) => onChange({ ...practice, level: chosen === "own" ? undefined : chosen })}
      />
      <div className="flex flex-col gap-1.5">
        <span aria-hidden className="font-medium text-sm text-soft">
          {WORDS.which}
        </span>
        <Select
          label={WORDS.which}
          options={focuses.map((value) => ({ value, label: labelOf(value) }))}
          value={chosenFocus}
          onChange={(chosen) => onChange({ ...practice, focus: chosen })}
        />
      </div>
      {focus?.kind === "tables" && (
        <Ticks
          legend={WORDS.tables}
          options={TABLES.map((value) => ({ value, label: maths(value) }))}
          values={focus.tables}
          onChange={(tables) => onChange({ ...practice, focus: { kind: "tables", tables } })}
        />
      )}
      {focus?.kind === "cards" && (
        <label className="flex flex-col gap-1.5">
          <span className="font-medium text-sm text-soft">{WORDS.yourCards}</span>
          <textarea
            rows={4}
            dir="ltr"
            value={typed}
            placeholder={maths(EXAMPLE)}
            onChange={({ target }) => setDraft({ ...draft, typed: target.value })}
            className="rounded-xl border-2 border-ink bg-surface px-3 py-2 font-display font-semibold text-xl [unicode-bidi:bidi-override] placeholder:font-normal placeholder:font-sans placeholder:text-soft"
          />
        </label>
      )}
      <div className="flex flex-wrap gap-x-6 gap-y-4">
        <Ticks
          legend={WORDS.operations}
          options={OPERATORS.map((value) => ({ value, label: maths(SYMBOLS[value]) }))}
          values={operators}
          onChange={(chosen) =>
            onChange({ ...practice, operators: chosen.length === OPERATORS.length ? undefined : chosen })
          }
        />
        {focus?.kind !== "cards" && (
          <Ticks
            legend={WORDS.stars}
            options={STARS.map((value) => ({ value, label: WORDS.starCount({ count: value }) }))}
            values={stars}
            onChange={(chosen) => onChange({ ...practice, stars: chosen.length > 0 ? chosen : undefined })}
          />
        )}
      </div>
    </>
  );
}
