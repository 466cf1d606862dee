/** A form for each thing that a teacher can do to pupils from the register. */

import { type ReactNode, useState } from "react";
import { isLong, type Page } from "@/lib/platform/paging";
import { amount } from "@/lib/ui/amount";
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
import { ActionForm } from "./action-form";
import { SecretLink } from "./secret-link";
import { MERGE } from "./words";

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
  const box = { maxLength: LONGEST_NAME, autoComplete: "off" };
  return (
    <ActionForm
      action={actions.rename}
      input={{ pupilId: pupil.personId, givenName, familyName }}
      submit="Save the name"
      onDone={() => onDone("The name is saved.")}
    >
      <Field
        {...box}
        required
        label="Given name"
        note="Anyone with the class code can see this."
        value={givenName}
        onChange={({ target }) => setGivenName(target.value)}
      />
      <Field {...box} label="Family name" value={familyName} onChange={({ target }) => setFamilyName(target.value)} />
    </ActionForm>
  );
}

const RENEWALS = [
  { value: "pictures", label: "Pictures" },
  { value: "card", label: "QR code" },
  { value: "both", label: "Both" },
] as const;

export function Reset({ pupil, actions, onDone }: OnePupilProps): ReactNode {
  const [renew, setRenew] = useState<(typeof RENEWALS)[number]["value"]>("both");
  return (
    <ActionForm
      action={actions.reset}
      input={{ pupilId: pupil.personId, renew }}
      submit="Reset and sign out"
      onDone={() => onDone(`Reset. Print ${pupil.givenName} a new card.`)}
    >
      <Choice legend="What should be new?" options={RENEWALS} value={renew} onChange={setRenew} />
      <p>
        A card shows both, so choose Both for a lost one. {pupil.givenName} is signed out everywhere. Work that is
        waiting on a device will still arrive.
      </p>
    </ActionForm>
  );
}

export function Revoke({ pupil, actions, onDone }: OnePupilProps): ReactNode {
  return (
    <ActionForm
      action={actions.revoke}
      input={{ pupilId: pupil.personId }}
      submit="Stop their devices"
      onDone={() => onDone("Their devices can no longer send work.")}
    >
      <p>
        For a lost or stolen tablet. {pupil.givenName} is signed out, and no device can send work in their name until
        they sign in on it again. <strong>Work that has not been sent yet may be lost.</strong>
      </p>
    </ActionForm>
  );
}

export function Erase({ pupil, actions, onDone }: OnePupilProps): ReactNode {
  return (
    <ActionForm
      action={actions.erase}
      input={{ pupilId: pupil.personId }}
      submit={`Erase ${pupil.givenName} for good`}
      onDone={() => onDone("The pupil is erased.")}
    >
      <p>
        This erases {pupil.name} from every class, with their card and their {amount(pupil.games, "game")}. Games shared
        with others stay for the others, with no link to {pupil.givenName}.
      </p>
      <p className="font-semibold text-bad">It cannot be undone. To keep their work, remove them instead.</p>
    </ActionForm>
  );
}

const WAYS = [
  { value: "move", label: "Move", note: "Leave this class" },
  { value: "add", label: "Add", note: "Be in both" },
] as const;

export function Move({ chosen, register, actions, onDone }: SomePupilsProps): ReactNode {
  const places = [
    ...register.otherClasses.map(({ id, name }) => ({ value: id, label: name })),
    { value: null, label: "Another teacher’s class…" },
  ];
  const [toClassId, setToClassId] = useState(places[0]?.value ?? null);
  const [way, setWay] = useState<"move" | "add">("move");
  const [link, setLink] = useState<string | null>(null);
  if (link) return <SecretLink href={link} />;

  const stay = way === "add";
  const input = { classId: register.taught.id, pupilIds: chosen.map(({ personId }) => personId), stay };
  return (
    <>
      <Choice legend="They keep their work, pictures and QR code" options={WAYS} value={way} onChange={setWay} />
      <div className="flex items-center gap-3">
        To <Select label="To" options={places} value={toClassId} onChange={setToClassId} />
      </div>
      {toClassId ? (
        <ActionForm
          action={actions.move}
          input={{ ...input, toClassId }}
          submit={stay ? "Add to that class" : "Move to that class"}
          onDone={() => onDone(stay ? "Added to that class." : "Moved to that class.")}
        />
      ) : (
        <ActionForm action={actions.handOver} input={input} submit="Make a link" onDone={setLink}>
          <p>Send the other teacher a link. Nothing changes until they open it and choose one of their classes.</p>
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
      submit="Remove and sign out"
      onDone={() => onDone("Removed from this class.")}
    >
      <p>They leave this class and are signed out at once. Its reports keep what they did here.</p>
      <p>You can bring them back from this page. Anyone with no other class is erased after {ARCHIVE_DAYS} days.</p>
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
  if (!answer) return <p role="status">{stale ? MERGE.unread : MERGE.reading}</p>;
  const { rows: others, paging } = answer;
  if (others.length === 0 && !isLong(paging)) return <p>You have no other pupil to merge with.</p>;

  const options = others.map(({ personId, name, className, games }) => ({
    value: personId,
    label: `${name} (${className}, ${amount(games, "game")})`,
  }));
  const other = others.find(({ personId }) => personId === otherId);
  const [keptId, duplicateId] = keep === "this" ? [pupil.personId, otherId] : [otherId, pupil.personId];
  return (
    <ActionForm
      action={actions.merge}
      input={{ keptId, duplicateId }}
      submit="Merge into one pupil"
      disabled={!other}
      onDone={() => onDone("They are one pupil now.")}
    >
      <p>For a child who is listed twice. All their work and classes go to the one that you keep.</p>
      {isLong(paging) && (
        <div className="flex flex-wrap items-center gap-1.5">
          <FindBox value={typed} onChange={({ target }) => setTyped(target.value)} onEnter={() => setFind(typed)} />
          <ChipButton onClick={() => setFind(typed)}>{PAGER_WORDS.find}</ChipButton>
          <p role="status" className="text-sm text-soft">
            {stale ? MERGE.unread : partShown(paging)}
          </p>
        </div>
      )}
      <Select
        label="The same child"
        options={[{ value: "", label: "Choose the same child…" }, ...options]}
        value={other?.personId ?? ""}
        onChange={setOtherId}
      />
      {other && (
        <>
          <Choice
            legend="Whose name, pictures and card are kept?"
            value={keep}
            onChange={setKeep}
            options={[
              { value: "this", label: pupil.name, note: `This one, ${amount(pupil.games, "game")}` },
              { value: "other", label: other.name, note: `${other.className}, ${amount(other.games, "game")}` },
            ]}
          />
          <p className="font-semibold text-bad">A merge cannot be undone.</p>
        </>
      )}
    </ActionForm>
  );
}
