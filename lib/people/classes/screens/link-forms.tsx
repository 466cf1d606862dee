"use client";

import { type ReactNode, useState } from "react";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { Problem } from "@/lib/ui/problem";
import { Select } from "@/lib/ui/select";
import { useAction } from "@/lib/ui/use-action";
import type { Handover } from "../handover";
import type { ActionFor, invitationSchema, someClassesSchema, takeOverSchema } from "../inputs";
import type { ListedClass } from "../list";
import { classAddress, joinedAddress } from "../pages";
import { shownName } from "../shown-name";
import type { InvitedClass } from "../staff";
import { ActionForm } from "./action-form";
import { type MakeClass, NewClass } from "./new-class";
import { SecretLink } from "./secret-link";

const WORDS = wordsOf("teacherLinks");

interface JoinClassProps {
  readonly secret: string;
  readonly invited: readonly InvitedClass[];
  readonly join: ActionFor<typeof invitationSchema, string[]>;
}

export function JoinClass({ secret, invited, join }: JoinClassProps): ReactNode {
  const classes = invited.length;
  const only = classes === 1 && invited[0];
  return (
    <ActionForm action={join} input={{ secret }} submit={WORDS.invitation.join({ classes })} leaveFor={joinedAddress}>
      <h2 className="text-2xl">
        {only ? WORDS.invitation.toOne({ name: isolated(only.name) }) : WORDS.invitation.toSeveral({ classes })}
      </h2>
      {classes > 1 && <ClassNames listed={invited} />}
      <p>{WORDS.invitation.about({ classes })}</p>
    </ActionForm>
  );
}

function ClassNames({ listed }: { readonly listed: readonly InvitedClass[] }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-1.5">
      {listed.map(({ id, name }) => (
        <li key={id} className="wrap-anywhere rounded-2xl bg-tint px-3 py-1 font-medium text-sm">
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}

/** Gives the link. */
export type InviteToClasses = ActionFor<typeof someClassesSchema, string>;

interface InviteColleagueProps {
  readonly chosen: readonly InvitedClass[];
  readonly invite: InviteToClasses;
}

/** Makes one link to all the chosen classes. Nothing on the page changes, so it is not read again. */
export function InviteColleague({ chosen, invite }: InviteColleagueProps): ReactNode {
  const { run, pending, failure } = useAction(invite);
  const [link, setLink] = useState<string>();
  return (
    <>
      <ClassNames listed={chosen} />
      <p>{WORDS.invitation.offer({ classes: chosen.length })}</p>
      <Problem>{failure?.message}</Problem>
      {link ? (
        <SecretLink href={link} />
      ) : (
        <Button
          tone="main"
          size="small"
          aria-busy={pending}
          className="mb-1 self-start"
          onClick={() => run({ classIds: chosen.map(({ id }) => id) }, setLink)}
        >
          {WORDS.invitation.make}
        </Button>
      )}
    </>
  );
}

interface TakePupilsProps {
  readonly secret: string;
  readonly handover: Handover;
  readonly open: readonly ListedClass[];
  readonly takeOver: ActionFor<typeof takeOverSchema>;
  readonly makeClass: MakeClass;
}

export function TakePupils({ secret, handover, open, takeOver, makeClass }: TakePupilsProps): ReactNode {
  const [picked, setPicked] = useState<string>();
  const classId = picked ?? open[0]?.id;
  return (
    <>
      <h2 className="text-2xl">
        {WORDS.handover.from({ count: handover.pupils, className: isolated(handover.className) })}
      </h2>
      <p>{handover.stay ? WORDS.handover.staying : WORDS.handover.leaving}</p>
      {classId && (
        <ActionForm
          action={takeOver}
          input={{ secret, classId }}
          submit={WORDS.handover.take}
          leaveFor={() => classAddress(classId, "pupils")}
        >
          <Select
            label={WORDS.handover.yourClass}
            options={open.map((taught) => ({ value: taught.id, label: shownName(taught) }))}
            value={classId}
            onChange={setPicked}
          />
        </ActionForm>
      )}
      <h3 className="text-xl">{classId ? WORDS.handover.orMakeClass : WORDS.handover.makeClass}</h3>
      <NewClass makeClass={makeClass} stay />
    </>
  );
}
