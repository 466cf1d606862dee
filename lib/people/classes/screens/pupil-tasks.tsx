/** A form for each thing that a teacher can do to pupils from the register. */

import { type ReactNode, useState } from "react";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { isLong, type Page } from "@/lib/platform/paging";
import { ChipButton } from "@/lib/ui/chip";
import { Choice } from "@/lib/ui/choice";
import { Field } from "@/lib/ui/field";
import { FindBox, PAGER_WORDS, partShown } from "@/lib/ui/pager";
import { Select } from "@/lib/ui/select";
import { useLatest } from "@/lib/ui/use-latest";
import type { Namesake } from "../duplicates";
import type {
  ActionFor,
  handoverSchema,
  mergeSchema,
  moveSchema,
  onePupilSchema,
  pastPupilSchema,
  renameSchema,
  resetSchema,
  somePupilsSchema,
  supportSchema,
} from "../inputs";
import { ARCHIVE_DAYS } from "../lifetimes";
import { LONGEST_NAME } from "../name";
import type { Register, RegisteredPupil } from "../register";
import { shownName } from "../shown-name";
import { ActionForm } from "./action-form";
import { SecretLink } from "./secret-link";

const WORDS = wordsOf("pupilTasks");

export interface PupilActions {
  readonly rename: ActionFor<typeof renameSchema>;
  readonly unpause: ActionFor<typeof onePupilSchema>;
  readonly reset: ActionFor<typeof resetSchema>;
  readonly revoke: ActionFor<typeof onePupilSchema>;
  readonly move: ActionFor<typeof moveSchema>;
  /** Gives the link. */
  readonly handOver: ActionFor<typeof handoverSchema, string>;
  readonly merge: ActionFor<typeof mergeSchema>;
  readonly support: ActionFor<typeof supportSchema>;
  readonly remove: ActionFor<typeof somePupilsSchema>;
  readonly bringBack: ActionFor<typeof pastPupilSchema>;
  readonly erase: ActionFor<typeof onePupilSchema>;
}

interface TaskProps {
  readonly register: Register;
  readonly actions: PupilActions;
  /** Closes the task, and says what was done. */
  readonly onDone: (words: string) => void;
}

export interface OnePupilProps extends TaskProps {
  readonly pupil: RegisteredPupil;
}

export interface SomePupilsProps extends TaskProps {
  readonly chosen: readonly RegisteredPupil[];
}

export function Rename({ pupil, actions, onDone }: OnePupilProps): ReactNode {
  const [givenName, setGivenName] = useState(pupil.givenName);
  const [familyName, setFamilyName] = useState(pupil.familyName);
  const box = { maxLength: LONGEST_NAME, autoComplete: "off", dir: "auto" };
  return (
    <ActionForm
      action={actions.rename}
      input={{ pupilId: pupil.personId, givenName, familyName }}
      submit={WORDS.rename.submit}
      onDone={() => onDone(WORDS.rename.done)}
    >
      <Field
        {...box}
        required
        label={WORDS.rename.given}
        note={WORDS.rename.givenNote}
        value={givenName}
        onChange={({ target }) => setGivenName(target.value)}
      />
      <Field
        {...box}
        label={WORDS.rename.family}
        value={familyName}
        onChange={({ target }) => setFamilyName(target.value)}
      />
    </ActionForm>
  );
}

const RENEWALS = ["pictures", "card", "both"] as const;

export function Reset({ pupil, actions, onDone }: OnePupilProps): ReactNode {
  const [renew, setRenew] = useState<(typeof RENEWALS)[number]>("both");
  return (
    <ActionForm
      action={actions.reset}
      input={{ pupilId: pupil.personId, renew }}
      submit={WORDS.reset.submit}
      onDone={() => onDone(WORDS.reset.done({ name: pupil.givenName }))}
    >
      <Choice
        legend={WORDS.reset.question}
        options={RENEWALS.map((value) => ({ value, label: WORDS.reset.renewals[value] }))}
        value={renew}
        onChange={setRenew}
      />
      <p>{WORDS.reset.about({ name: pupil.givenName })}</p>
    </ActionForm>
  );
}

export function Revoke({ pupil, actions, onDone }: OnePupilProps): ReactNode {
  return (
    <ActionForm
      action={actions.revoke}
      input={{ pupilId: pupil.personId }}
      submit={WORDS.revoke.submit}
      onDone={() => onDone(WORDS.revoke.done)}
    >
      <p>{WORDS.revoke.about({ name: pupil.givenName, b: (words) => <strong>{words}</strong> })}</p>
    </ActionForm>
  );
}

export function Erase({ pupil, actions, onDone }: OnePupilProps): ReactNode {
  return (
    <ActionForm
      action={actions.erase}
      input={{ pupilId: pupil.personId }}
      submit={WORDS.erase.submit({ name: pupil.givenName })}
      onDone={() => onDone(WORDS.erase.done)}
    >
      <p>{WORDS.erase.about({ name: pupil.name, givenName: pupil.givenName, games: pupil.games })}</p>
      <p className="font-semibold text-bad">{WORDS.erase.warning}</p>
    </ActionForm>
  );
}

const WAYS = ["move", "add"] as const;

export function Move({ chosen, register, actions, onDone }: SomePupilsProps): ReactNode {
  const places = [
    ...register.otherClasses.map((other) => ({ value: other.id, label: shownName(other) })),
    { value: null, label: WORDS.move.otherTeacher },
  ];
  const [toClassId, setToClassId] = useState(places[0]?.value ?? null);
  const [way, setWay] = useState<(typeof WAYS)[number]>("move");
  const [link, setLink] = useState<string | null>(null);
  if (link) return <SecretLink href={link} />;

  const stay = way === "add";
  const input = { classId: register.taught.id, pupilIds: chosen.map(({ personId }) => personId), stay };
  return (
    <>
      <Choice
        legend={WORDS.move.legend}
        options={WAYS.map((value) => ({ value, ...WORDS.move.ways[value] }))}
        value={way}
        onChange={setWay}
      />
      <div className="flex items-center gap-3">
        {WORDS.move.to} <Select label={WORDS.move.to} options={places} value={toClassId} onChange={setToClassId} />
      </div>
      {toClassId ? (
        <ActionForm
          action={actions.move}
          input={{ ...input, toClassId }}
          submit={stay ? WORDS.move.submitAdd : WORDS.move.submitMove}
          onDone={() => onDone(stay ? WORDS.move.added : WORDS.move.moved)}
        />
      ) : (
        <ActionForm action={actions.handOver} input={input} submit={WORDS.move.makeLink} onDone={setLink}>
          <p>{WORDS.move.linkAbout}</p>
        </ActionForm>
      )}
    </>
  );
}

export function Remove({ chosen, register, actions, onDone }: SomePupilsProps): ReactNode {
  return (
    <ActionForm
      action={actions.remove}
      input={{ classId: register.taught.id, pupilIds: chosen.map(({ personId }) => personId) }}
      submit={WORDS.remove.submit}
      onDone={() => onDone(WORDS.remove.done)}
    >
      <p>{WORDS.remove.about}</p>
      <p>{WORDS.remove.afterwards({ days: ARCHIVE_DAYS })}</p>
    </ActionForm>
  );
}

const OTHERS_FRESH_MS = 60_000;

export function Merge({ pupil, actions, onDone }: OnePupilProps): ReactNode {
  const [otherId, setOtherId] = useState("");
  const [keep, setKeep] = useState<"this" | "other">("this");
  const [typed, setTyped] = useState("");
  const [find, setFind] = useState("");
  const address = `/teach/pupils/${pupil.personId}/duplicates?${new URLSearchParams({ find })}`;
  const { answer, stale } = useLatest<Page<Namesake>>(address, OTHERS_FRESH_MS);
  if (!answer) return <p role="status">{stale ? WORDS.merge.unread : WORDS.merge.reading}</p>;
  const { rows: others, paging } = answer;
  if (others.length === 0 && !isLong(paging)) return <p>{WORDS.merge.nobody}</p>;

  const options = others.map(({ personId, name, className, games }) => ({
    value: personId,
    label: WORDS.merge.option({ name, className: isolated(className), games }),
  }));
  const other = others.find(({ personId }) => personId === otherId);
  const [keptId, duplicateId] = keep === "this" ? [pupil.personId, otherId] : [otherId, pupil.personId];
  return (
    <ActionForm
      action={actions.merge}
      input={{ keptId, duplicateId }}
      submit={WORDS.merge.submit}
      disabled={!other}
      onDone={() => onDone(WORDS.merge.done)}
    >
      <p>{WORDS.merge.about}</p>
      {isLong(paging) && (
        <div className="flex flex-wrap items-center gap-1.5">
          <FindBox value={typed} onChange={({ target }) => setTyped(target.value)} onEnter={() => setFind(typed)} />
          <ChipButton onClick={() => setFind(typed)}>{PAGER_WORDS.find}</ChipButton>
          <p role="status" className="text-sm text-soft">
            {stale ? WORDS.merge.unread : partShown(paging)}
          </p>
        </div>
      )}
      <Select
        label={WORDS.merge.sameChild}
        options={[{ value: "", label: WORDS.merge.choose }, ...options]}
        value={other?.personId ?? ""}
        onChange={setOtherId}
      />
      {other && (
        <>
          <Choice
            legend={WORDS.merge.question}
            value={keep}
            onChange={setKeep}
            options={[
              { value: "this", label: pupil.name, note: WORDS.merge.thisOne({ games: pupil.games }) },
              {
                value: "other",
                label: other.name,
                note: WORDS.merge.otherOne({ className: isolated(other.className), games: other.games }),
              },
            ]}
          />
          <p className="font-semibold text-bad">{WORDS.merge.warning}</p>
        </>
      )}
    </ActionForm>
  );
}
