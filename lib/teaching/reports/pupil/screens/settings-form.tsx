"use client";

import { type ReactNode, useState } from "react";
import type { PlaySettings } from "@/db/schema/people";
import { LEVELS } from "@/lib/games/level";
import {
  SUPPORT_FORM_WORDS,
  switchInWords,
  TEACHERS_SWITCHES,
  type TeachersSwitch,
} from "@/lib/people/accounts/support-words";
import type { ActionFor } from "@/lib/people/classes/inputs";
import { ActionForm } from "@/lib/people/classes/screens/action-form";
import { wordsOf } from "@/lib/platform/language/words";
import { levelCount } from "@/lib/play/adsumudi/level-words";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { Choice } from "@/lib/ui/choice";
import { Switch } from "@/lib/ui/switch";
import { useToast } from "@/lib/ui/toast";
import type { pupilSettingsSchema } from "../settings";

const WORDS = wordsOf("pupilPlaySettings");
const SWITCH_WORDS = wordsOf("arithmeticSwitch");

export type SaveSettings = ActionFor<typeof pupilSettingsSchema>;

interface SettingsFormProps {
  readonly pupilId: string;
  readonly settings: PlaySettings;
  readonly save: SaveSettings;
}

export function SettingsForm({ pupilId, settings, save }: SettingsFormProps): ReactNode {
  const [level, setLevel] = useState(settings.level ?? "easy");
  const [switches, setSwitches] = useState<Partial<Record<TeachersSwitch, boolean>>>({});
  const [ownArithmetic, setOwnArithmetic] = useState(settings.ownArithmetic ?? false);
  const [toast, say] = useToast();
  return (
    <ActionForm
      action={save}
      input={{ pupilId, level, ownArithmetic, ...switches }}
      submit={WORDS.save}
      onDone={() => say(SUPPORT_FORM_WORDS.saved)}
    >
      {toast}
      <div className="grid gap-x-10 gap-y-4 lg:grid-cols-2">
        <div className="flex flex-col gap-4">
          <Choice
            legend={WORDS.level}
            options={LEVELS.map((value) => ({ value, label: LEVEL_NAMES[value], note: levelCount(value) }))}
            value={level}
            onChange={setLevel}
          />
          <Switch
            label={SWITCH_WORDS.label}
            note={WORDS.ownArithmeticNote}
            checked={ownArithmetic}
            onChange={setOwnArithmetic}
          />
        </div>
        <div className="flex flex-col gap-2">
          <div className="border-line max-lg:border-t-2 max-lg:pt-3">
            <h3 className="text-xl">{SUPPORT_FORM_WORDS.title}</h3>
            <p className="text-sm text-soft">{SUPPORT_FORM_WORDS.isPrivate}</p>
          </div>
          {TEACHERS_SWITCHES.map((name) => (
            <Switch
              key={name}
              {...switchInWords(name)}
              checked={switches[name] ?? settings[name] ?? false}
              onChange={(on) => setSwitches({ ...switches, [name]: on })}
            />
          ))}
        </div>
      </div>
    </ActionForm>
  );
}
