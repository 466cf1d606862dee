"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { z } from "zod";
import type { ActionFor } from "@/lib/people/classes/inputs";
import { LANGUAGES, ownName } from "@/lib/platform/language/languages";
import { Problem } from "@/lib/ui/problem";
import { Select } from "@/lib/ui/select";
import { useAction } from "@/lib/ui/use-action";
import type { letterLanguageSchema } from "../language";

export type SetLanguage = ActionFor<typeof letterLanguageSchema>;

interface LanguageSelectProps {
  readonly action: SetLanguage;
  readonly saved: z.input<typeof letterLanguageSchema>;
  readonly label: string;
  /** Names the choice of setting none. */
  readonly unset: string;
}

/** One family's language, which is saved as it is chosen. */
export function LanguageSelect({ action, saved, label, unset }: LanguageSelectProps): ReactNode {
  const { run, pending, failure } = useAction(action);
  const router = useRouter();
  const [chosen, setChosen] = useState(saved.language);
  function choose(language: string | null): void {
    if (pending) return;
    setChosen(language);
    run({ ...saved, language }, () => router.refresh());
  }
  const options = [
    { value: null, label: unset },
    ...LANGUAGES.map((each) => ({ value: each.id, label: ownName(each) })),
  ];
  return (
    <>
      <Select label={label} options={options} value={failure ? saved.language : chosen} onChange={choose} />
      <Problem>{failure?.message}</Problem>
    </>
  );
}
