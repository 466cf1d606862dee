import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Select } from "@/lib/ui/select";
import { Switch } from "@/lib/ui/switch";
import type { Columns } from "../columns";
import type { Layout } from "../roster";

const WORDS = wordsOf("addPupils");

const PARTS = ["whole", "given", "preferred", "family", "preferredFamily", "class", "id"] as const;

/** A name is read whole or in parts, never both. */
function changed(columns: Columns, part: (typeof PARTS)[number], column: number | undefined): Columns {
  if (part === "class" || part === "id" || column === undefined) return { ...columns, [part]: column };
  if (part === "whole") return { whole: column, class: columns.class, id: columns.id };
  const swapped =
    part === "given" && column === columns.family
      ? { family: columns.given }
      : part === "family" && column === columns.given
        ? { given: columns.family }
        : {};
  return { ...columns, ...swapped, whole: undefined, [part]: column };
}

interface ColumnChoicesProps {
  readonly layout: Layout;
  readonly onChange: (columns: Columns) => void;
}

export function ColumnChoices({ layout: { sheet, labels, columns }, onChange }: ColumnChoicesProps): ReactNode {
  const options = [
    { value: undefined, label: WORDS.columns.none },
    ...labels.map((label, at) => ({
      value: at,
      label: WORDS.columns.option({ number: at + 1, heading: label.slice(0, 40) || WORDS.columns.empty }),
    })),
  ];
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      {sheet && <legend className="mb-2 font-semibold">{sheet}</legend>}
      {PARTS.map((part) => (
        <div key={part} className="flex items-center gap-3">
          <span className="w-24 shrink-0 text-sm text-soft">{WORDS.columns.parts[part]}</span>
          <Select
            label={WORDS.columns.parts[part]}
            options={options}
            value={columns[part]}
            onChange={(column) => onChange(changed(columns, part, column))}
          />
        </div>
      ))}
      {columns.whole !== undefined && (
        <Switch
          label={WORDS.columns.familyFirst}
          note={WORDS.columns.familyFirstNote}
          checked={columns.familyFirst === true}
          onChange={(familyFirst) => onChange({ ...columns, familyFirst })}
        />
      )}
    </fieldset>
  );
}
