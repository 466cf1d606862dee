"use client";

/** Changing, stopping and deleting one assignment. */
import type { ReactNode } from "react";
import type { z } from "zod";
import type { ActionFor } from "@/lib/people/classes/inputs";
import { classAddress } from "@/lib/people/classes/pages";
import { Confirm } from "@/lib/people/classes/screens/action-form";
import { wordsOf } from "@/lib/platform/language/words";
import type { changeSchema, oneAssignmentSchema } from "../inputs";
import { AssignmentForm, type AssignmentFormProps, type OwnClass } from "./assignment-form";

const WORDS = wordsOf("endingWork");

export type EndingActions = Readonly<Record<"stop" | "remove", ActionFor<typeof oneAssignmentSchema>>>;

interface OneAssignment {
  readonly input: z.infer<typeof oneAssignmentSchema>;
}

interface ChangeFormProps
  extends OneAssignment,
    Pick<OwnClass, "pupils">,
    Pick<AssignmentFormProps, "today" | "suggestion"> {
  readonly change: ActionFor<typeof changeSchema>;
}

export function ChangeForm({ input, change, pupils, ...form }: ChangeFormProps): ReactNode {
  const action: OwnClass["action"] = (wanted) => change({ ...wanted, ...input });
  return <AssignmentForm {...form} changing own={{ id: input.classId, pupils, action }} />;
}

export function StopWork({ input, stop }: OneAssignment & Pick<EndingActions, "stop">): ReactNode {
  return (
    <Confirm {...WORDS.stop} action={stop} input={input}>
      <p>{WORDS.stopping}</p>
    </Confirm>
  );
}

interface DeleteWorkProps extends OneAssignment, Pick<EndingActions, "remove"> {
  readonly isPlanned?: boolean;
}

export function DeleteWork({ input, remove, isPlanned }: DeleteWorkProps): ReactNode {
  return (
    <Confirm
      {...WORDS.delete}
      action={remove}
      input={input}
      leaveFor={() => classAddress(input.classId, "assignments")}
    >
      <p>{isPlanned ? WORDS.deletingPlanned : WORDS.deleting}</p>
    </Confirm>
  );
}
