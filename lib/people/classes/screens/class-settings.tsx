"use client";

import { type ReactNode, useState } from "react";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Field } from "@/lib/ui/field";
import { Panel } from "@/lib/ui/panel";
import type {
  ActionFor,
  archiveSchema,
  classSettingsSchema,
  oneClassSchema,
  oneTeacherSchema,
  YearEnded,
  yearEndSchema,
} from "../inputs";
import type { YearEndChoices } from "../register";
import { shownName } from "../shown-name";
import type { Staff } from "../staff";
import { ActionForm, Confirm } from "./action-form";
import { SecretLink } from "./secret-link";
import { SettingsForm } from "./settings-form";
import { EndTheYear } from "./year-end";

const WORDS = wordsOf("classSettings");

interface SettingsActions extends StaffActions {
  readonly saveSettings: ActionFor<typeof classSettingsSchema>;
  readonly changeCode: ActionFor<typeof oneClassSchema>;
  readonly endTheYear: ActionFor<typeof yearEndSchema, YearEnded>;
  readonly archiveClass: ActionFor<typeof archiveSchema>;
  readonly eraseWholeClass: ActionFor<typeof oneClassSchema>;
}

interface ClassSettingsProps {
  readonly staff: Staff;
  readonly yearEnd: YearEndChoices;
  readonly timeZones: readonly string[];
  readonly actions: SettingsActions;
}

export function ClassSettings({ staff, yearEnd, timeZones, actions }: ClassSettingsProps): ReactNode {
  const { taught } = staff;
  const classId = taught.id;
  return (
    <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2 xl:grid-cols-[3fr_2fr]">
      <Part title={WORDS.theClass}>
        <SettingsForm taught={taught} timeZones={timeZones} save={actions.saveSettings} />
      </Part>
      <div className="flex min-w-0 flex-col gap-3">
        <Part title={WORDS.code.title}>
          <div className="flex flex-wrap items-center justify-between gap-3">
            <p translate="no" className="font-display font-semibold text-3xl tracking-widest">
              {taught.code}
            </p>
            <Confirm
              chip={WORDS.code.open}
              title={WORDS.code.dialog}
              action={actions.changeCode}
              input={{ classId }}
              submit={WORDS.code.submit}
            >
              <p>{WORDS.code.warning({ code: taught.code })}</p>
            </Confirm>
          </div>
        </Part>
        <Part title={WORDS.staff.title}>
          <StaffList staff={staff} actions={actions} />
        </Part>
        <Part title={WORDS.yearEnd.title}>
          <YearEnd staff={staff} yearEnd={yearEnd} actions={actions} />
        </Part>
      </div>
    </div>
  );
}

function YearEnd({ staff: { taught }, yearEnd, actions }: Omit<ClassSettingsProps, "timeZones">): ReactNode {
  const [link, setLink] = useState<string | null>(null);
  const [typed, setTyped] = useState("");
  const classId = taught.id;
  return (
    <>
      <p className="text-soft">{taught.archivedAt ? WORDS.yearEnd.archived : WORDS.yearEnd.about}</p>
      {link && <SecretLink href={link} />}
      <div className="flex flex-wrap items-start gap-3">
        {taught.archivedAt ? (
          <ActionForm
            action={actions.archiveClass}
            input={{ classId, archived: false }}
            submit={WORDS.yearEnd.restore}
          />
        ) : (
          <EndTheYear classId={classId} choices={yearEnd} action={actions.endTheYear} onLink={setLink} />
        )}
        <Confirm
          chip={WORDS.erase.open}
          title={WORDS.erase.dialog}
          action={actions.eraseWholeClass}
          input={{ classId }}
          submit={WORDS.erase.submit}
          disabled={typed.trim().toLowerCase() !== WORDS.erase.word}
          leaveFor={() => "/teach"}
        >
          <p className="wrap-anywhere">
            {WORDS.erase.warning({
              name: isolated(shownName(taught)),
              b: (words) => <strong className="text-bad">{words}</strong>,
            })}
          </p>
          <Field
            label={WORDS.erase.typeWord({ word: WORDS.erase.word })}
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Confirm>
      </div>
    </>
  );
}

function Part({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <Panel className="flex flex-col gap-2 pb-4">
      <h2 className="text-xl">{title}</h2>
      {children}
    </Panel>
  );
}

interface StaffActions {
  /** Gives the link. */
  readonly inviteTeacher: ActionFor<typeof oneClassSchema, string>;
  readonly cancelOpenLinks: ActionFor<typeof oneClassSchema>;
  readonly dismissTeacher: ActionFor<typeof oneTeacherSchema>;
}

function StaffList({ staff, actions }: { readonly staff: Staff; readonly actions: StaffActions }): ReactNode {
  const [link, setLink] = useState<string | null>(null);
  const classId = staff.taught.id;
  return (
    <>
      <ul aria-label={WORDS.staff.title}>
        {staff.teachers.map(({ id, email, you }) => (
          <li key={id} className="flex min-h-12 items-center gap-3">
            <span className="wrap-anywhere flex-1">
              {you ? WORDS.staff.you({ email }) : <bdi dir="ltr">{email}</bdi>}
            </span>
            {staff.teachers.length > 1 && (
              <Confirm
                chip={you ? WORDS.staff.leave : WORDS.staff.remove}
                title={you ? WORDS.staff.leaveDialog : WORDS.staff.removeDialog}
                action={actions.dismissTeacher}
                input={{ classId, teacherId: id }}
                submit={you ? WORDS.staff.leaveSubmit : WORDS.staff.removeSubmit}
                leaveFor={you ? () => "/teach" : undefined}
              >
                <p className="wrap-anywhere">{you ? WORDS.staff.leaveWarning : WORDS.staff.removeWarning({ email })}</p>
              </Confirm>
            )}
          </li>
        ))}
      </ul>
      <ActionForm
        action={actions.inviteTeacher}
        input={{ classId }}
        submit={WORDS.staff.invite}
        tone="plain"
        onDone={setLink}
      >
        <p className="text-soft">{WORDS.staff.inviteAbout}</p>
      </ActionForm>
      {staff.openLinks > 0 && link && <SecretLink key={link} href={link} />}
      {staff.openLinks > 0 && (
        <ActionForm
          action={actions.cancelOpenLinks}
          input={{ classId }}
          submit={WORDS.staff.cancelLinks({ count: staff.openLinks })}
          tone="plain"
          onDone={() => setLink(null)}
        />
      )}
    </>
  );
}
