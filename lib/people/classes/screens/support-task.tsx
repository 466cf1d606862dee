import { type ReactNode, useState } from "react";
import {
  switchInWords,
  TEACHERS_SWITCHES,
  type TeachersSwitch,
  SUPPORT_FORM_WORDS as WORDS,
} from "@/lib/people/accounts/support-words";
import { Choice } from "@/lib/ui/choice";
import { ActionForm } from "./action-form";
import type { SomePupilsProps } from "./pupil-tasks";

const CHANGES = ["leave", "on", "off"] as const;

/** It does not show who has what now, since a teacher's screen is often on the wall. */
export function SupportTask({ chosen, register, actions, onDone }: SomePupilsProps): ReactNode {
  const [switches, setSwitches] = useState<Partial<Record<TeachersSwitch, boolean>>>({});
  return (
    <ActionForm
      action={actions.support}
      input={{ classId: register.taught.id, pupilIds: chosen.map(({ personId }) => personId), switches }}
      submit={WORDS.save}
      disabled={Object.keys(switches).length === 0}
      onDone={() => onDone(WORDS.saved)}
    >
      <p className="text-sm text-soft">{WORDS.isPrivate}</p>
      <div className="grid items-end gap-x-8 gap-y-4 md:grid-cols-2">
        {TEACHERS_SWITCHES.map((name) => {
          const { [name]: on, ...others } = switches;
          return (
            <Choice
              key={name}
              legend={
                <>
                  <span className="block text-base text-ink">{switchInWords(name).label}</span>{" "}
                  <span className="font-normal">{switchInWords(name).note}</span>
                </>
              }
              options={CHANGES.map((value) => ({ value, label: WORDS.changes[value] }))}
              value={on === undefined ? "leave" : on ? "on" : "off"}
              onChange={(change) => setSwitches(change === "leave" ? others : { ...others, [name]: change === "on" })}
            />
          );
        })}
      </div>
    </ActionForm>
  );
}
