"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Select } from "@/lib/ui/select";

const WORDS = wordsOf("compareSkill");

interface SkillChooserProps {
  readonly choices: readonly {
    readonly id: string;
    readonly name: string;
    readonly note: ReactNode;
    readonly view: ReactNode;
  }[];
  /** Shown unless the address names another. */
  readonly usual: string;
}

/** Every skill's view is here already, so choosing one asks the server for nothing. The address keeps the choice. */
export function SkillChooser({ choices, usual }: SkillChooserProps): ReactNode {
  const named = useSearchParams().get("skill");
  const chosen = choices.find(({ id }) => id === named)?.id ?? usual;
  const choose = (skill: string): void => history.replaceState(null, "", `?${new URLSearchParams({ skill })}`);
  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[20rem_minmax(0,1fr)]">
      <div className="flex lg:hidden print:hidden">
        <Select
          label={WORDS.skill}
          options={choices.map(({ id, name }) => ({ value: id, label: name }))}
          value={chosen}
          onChange={choose}
        />
      </div>
      <ul aria-label={WORDS.skills} className="max-lg:hidden print:hidden">
        {choices.map(({ id, name, note }) => (
          <li key={id}>
            <button
              type="button"
              aria-pressed={id === chosen}
              onClick={() => choose(id)}
              className="flex min-h-12 w-full cursor-pointer flex-col justify-center rounded-xl px-3 text-start text-sm hover:bg-ink/5 aria-pressed:bg-tint aria-pressed:font-semibold forced-colors:aria-pressed:border-2"
            >
              {name} <span className="font-normal text-soft text-xs">{note}</span>
            </button>
          </li>
        ))}
      </ul>
      {choices.find(({ id }) => id === chosen)?.view}
    </div>
  );
}
