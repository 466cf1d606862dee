import { type ReactNode, useState } from "react";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipButton } from "@/lib/ui/chip";
import { Dialog } from "@/lib/ui/dialog";
import { Field } from "@/lib/ui/field";
import { Select } from "@/lib/ui/select";
import { usePages } from "@/lib/ui/use-pages";
import type { ActionFor, YearEnded, yearEndSchema } from "../inputs";
import { ARCHIVE_DAYS } from "../lifetimes";
import { LONGEST_NAME } from "../name";
import { classAddress } from "../pages";
import type { YearEndChoices } from "../register";
import { shownName } from "../shown-name";
import { ActionForm } from "./action-form";

const WORDS = wordsOf("yearEnd");

interface YearEndProps {
  readonly classId: string;
  readonly choices: YearEndChoices;
  readonly action: ActionFor<typeof yearEndSchema, YearEnded>;
  /** Is given the link for another teacher, which must outlast this form. */
  readonly onLink: (link: string) => void;
}

export function EndTheYear(props: YearEndProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <ChipButton onClick={() => setOpen(true)}>{WORDS.title}</ChipButton>
      <Dialog open={open} onClose={() => setOpen(false)} title={WORDS.title}>
        <YearEndForm {...props} />
      </Dialog>
    </>
  );
}

const PLACES = ["new", "teacher", "nowhere"] as const;

function YearEndForm({ classId, choices: { pupils, otherClasses }, action, onLink }: YearEndProps): ReactNode {
  // One of `PLACES`, or a class's id.
  const [place, setPlace] = useState(pupils.length > 0 ? "new" : "nowhere");
  const [name, setName] = useState("");
  const [staying, setStaying] = useState<readonly string[]>([]);
  const [shown, pager] = usePages(pupils, { nameOf: (pupil) => pupil.name });
  const to = PLACES.find((one) => one === place) ?? "mine";
  const pupilIds = pupils.map(({ id }) => id).filter((id) => !staying.includes(id));
  const options = PLACES.map((value): { value: string; label: string } => ({ value, label: WORDS.places[value] }));
  options.splice(
    1,
    0,
    ...otherClasses.map((other) => ({ value: other.id, label: WORDS.toClass({ name: isolated(shownName(other)) }) })),
  );
  return (
    <ActionForm
      action={action}
      input={{ classId, next: { to, name, classId: place, pupilIds } }}
      submit={WORDS.submit[to]}
      leaveFor={to === "new" || to === "mine" ? (ended) => classAddress(ended.classId ?? classId, "pupils") : undefined}
      onDone={({ link }) => link && onLink(link)}
    >
      {pupils.length > 0 && (
        <div className="flex flex-col gap-1">
          <span aria-hidden className="font-medium">
            {WORDS.where}
          </span>
          <Select label={WORDS.where} options={options} value={place} onChange={setPlace} />
        </div>
      )}
      {to === "new" && (
        <Field
          dir="auto"
          required
          label={WORDS.newName}
          maxLength={LONGEST_NAME}
          autoComplete="off"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      )}
      {to !== "nowhere" && (
        <details>
          <summary className="cursor-pointer py-2.5 font-medium">
            {WORDS.who({ going: pupilIds.length, all: pupils.length })}
          </summary>
          {pager}
          <div className="grid gap-x-4 sm:grid-cols-2">
            {shown.map((pupil) => (
              <label key={pupil.id} className="wrap-anywhere flex min-h-11 cursor-pointer items-center gap-3">
                <input
                  type="checkbox"
                  checked={!staying.includes(pupil.id)}
                  onChange={({ target }) =>
                    setStaying(target.checked ? staying.filter((id) => id !== pupil.id) : [...staying, pupil.id])
                  }
                  className="size-5 shrink-0 accent-accent"
                />
                <bdi>{pupil.name}</bdi>
              </label>
            ))}
          </div>
        </details>
      )}
      <p>{WORDS.outcomes[to]}</p>
      <p className="text-soft">{WORDS.kept({ days: ARCHIVE_DAYS })}</p>
    </ActionForm>
  );
}
