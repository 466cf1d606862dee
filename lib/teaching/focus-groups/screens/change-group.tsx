"use client";

import { type ReactNode, useState } from "react";
import type { ActionFor } from "@/lib/people/classes/inputs";
import { classAddress } from "@/lib/people/classes/pages";
import { ActionForm, Confirm } from "@/lib/people/classes/screens/action-form";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipButton } from "@/lib/ui/chip";
import { Choice } from "@/lib/ui/choice";
import { Dialog } from "@/lib/ui/dialog";
import { Switch } from "@/lib/ui/switch";
import { Ticks } from "@/lib/ui/ticks";
import type { groupChangeSchema, oneGroupSchema } from "../inputs";

const WORDS = wordsOf("changeGroup");

export interface GroupActions {
  readonly change: ActionFor<typeof groupChangeSchema>;
  readonly stop: ActionFor<typeof oneGroupSchema>;
  readonly remove: ActionFor<typeof oneGroupSchema>;
}

interface ChangeGroupProps {
  readonly ids: { readonly classId: string; readonly groupId: string };
  readonly running: boolean;
  /** As the group stands. */
  readonly chosen: { readonly pupilIds: readonly string[]; readonly weeks: number; readonly withClass: boolean };
  /** Its members, and then those who could be added. */
  readonly pupils: readonly { readonly value: string; readonly label: string }[];
  readonly weekChoices: readonly number[];
  readonly actions: GroupActions;
}

/** Everything that alters a group, behind one chip. */
export function ChangeGroup(props: ChangeGroupProps): ReactNode {
  const { ids, running, actions } = props;
  const [open, setOpen] = useState(false);
  const { loss: stopLoss, ...stop } = WORDS.stop;
  const { loss: removeLoss, ...remove } = WORDS.remove;
  return (
    <>
      <ChipButton aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {WORDS.chip}
      </ChipButton>
      <Dialog open={open} onClose={() => setOpen(false)} title={WORDS.title} wide={props.pupils.length > 12}>
        {running ? <Choices {...props} onDone={() => setOpen(false)} /> : <p>{WORDS.ended}</p>}
        <div className="flex flex-wrap gap-2 border-line border-t pt-4">
          {running && (
            <Confirm {...stop} action={actions.stop} input={ids}>
              <p>{stopLoss}</p>
            </Confirm>
          )}
          <Confirm
            {...remove}
            action={actions.remove}
            input={ids}
            leaveFor={() => classAddress(ids.classId, "assignments")}
          >
            <p>{removeLoss}</p>
          </Confirm>
        </div>
      </Dialog>
    </>
  );
}

function Choices(props: ChangeGroupProps & { readonly onDone: () => void }): ReactNode {
  const { ids, chosen, pupils, weekChoices, actions, onDone } = props;
  const [pupilIds, setPupilIds] = useState(chosen.pupilIds);
  const [weeks, setWeeks] = useState(chosen.weeks);
  const [withClass, setWithClass] = useState(chosen.withClass);
  // Only what was changed here is sent, so that a colleague's change meanwhile stands.
  const input = {
    ...ids,
    add: pupilIds.filter((id) => !chosen.pupilIds.includes(id)),
    remove: chosen.pupilIds.filter((id) => !pupilIds.includes(id)),
    ...(weeks !== chosen.weeks && { weeks }),
    ...(withClass !== chosen.withClass && { withClass }),
  };
  return (
    <ActionForm action={actions.change} input={input} submit={WORDS.save} onDone={onDone}>
      <Ticks legend={WORDS.pupils} options={pupils} values={pupilIds} onChange={setPupilIds} />
      <div className="flex max-w-md flex-col gap-4">
        {weekChoices.length > 0 && (
          <Choice
            legend={WORDS.weeks}
            options={weekChoices.map((value) => ({ value, label: maths(value) }))}
            value={weeks}
            onChange={setWeeks}
          />
        )}
        <Switch label={WORDS.withClass} note={WORDS.withClassNote} checked={withClass} onChange={setWithClass} />
      </div>
    </ActionForm>
  );
}
