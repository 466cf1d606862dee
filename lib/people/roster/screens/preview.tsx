import type { ReactNode } from "react";
import { fullName } from "@/lib/people/classes/name";
import { shownName } from "@/lib/people/classes/shown-name";
import { listed } from "@/lib/platform/language/lists";
import { isolated } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Fold } from "@/lib/ui/fold";
import { Panel } from "@/lib/ui/panel";
import { usePages } from "@/lib/ui/use-pages";
import type { Step } from "../plan";
import { isTaken, placeInWords, type Verdict } from "../roster";
import type { Delivery } from "../routing";
import { isKept, isUnsure, REASONS } from "../skips";
import type { Reading } from "./use-roster";

const WORDS = wordsOf("addPupils");

/** "28 new, 2 already there". */
export function tally(countOf: (kind: Step["kind"]) => number): string {
  const kinds = (["new", "updated", "same"] as const).filter((kind) => countOf(kind) > 0);
  return listed(
    kinds.map((kind) => WORDS.tally[kind]({ count: countOf(kind) })),
    "comma",
  );
}

const CELL = "wrap-anywhere py-1.5 pe-3";

function change(step: Step): string {
  if (step.kind === "new" && step.back)
    return WORDS.changes.back({ name: isolated(shownName({ name: step.back.className, demoProgress: null })) });
  if (step.kind !== "updated") return WORDS.changes[step.kind];
  return fullName(step.was) === fullName(step.pupil)
    ? WORDS.changes.id
    : WORDS.changes.name({ name: fullName(step.was) });
}

/** Who goes into one class, and what becomes of each. */
export function Found({ delivery: { name, list, steps } }: { readonly delivery: Delivery }): ReactNode {
  const [shown, pager] = usePages(steps, { nameOf: ({ pupil }) => fullName(pupil) });
  const { given, family, id } = WORDS.columns.parts;
  const hasIds = steps.some(({ pupil }) => pupil.schoolId);
  return (
    <Panel className="flex flex-col gap-2">
      {pager}
      <table className="w-full text-start">
        <caption className="wrap-anywhere pb-2 text-start">
          <span className="font-semibold">
            {"id" in list.into ? <bdi>{name}</bdi> : WORDS.asNewClass({ name: isolated(name) })}:
          </span>{" "}
          {tally((kind) => steps.filter((step) => step.kind === kind).length)}
        </caption>
        <thead className="text-sm text-soft">
          <tr>
            {[given, family, ...(hasIds ? [id] : []), WORDS.change].map((heading) => (
              <th key={heading} className="pe-3 pb-1 text-start font-normal">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((step, at) => (
            <tr key={at} className="border-line border-t">
              <td className={`${CELL} font-medium`}>
                <bdi>{step.pupil.givenName}</bdi>
              </td>
              <td className={CELL}>
                <bdi>{step.pupil.familyName}</bdi>
              </td>
              {hasIds && (
                <td className={`${CELL} text-sm text-soft`}>
                  <bdi>{step.pupil.schoolId}</bdi>
                </td>
              )}
              <td className={`text-sm ${step.kind === "same" ? "text-soft" : "font-medium text-good"}`}>
                {change(step)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

type RowsProps = Pick<Reading, "decisions" | "amend"> & { readonly rows: readonly Verdict[] };

/** Every row stays where the reader put it, with a tick that is the teacher's to change. */
export function RowChoices({ rows, ...rest }: RowsProps): ReactNode {
  const unsure = rows.filter(({ reason }) => isUnsure(reason));
  const skipped = rows.filter(({ reason }) => !isUnsure(reason) && !isKept(reason));
  const folds = [
    [WORDS.rows.toCheck, WORDS.rows.toCheckCount({ count: unsure.length }), unsure, true],
    [WORDS.rows.skipped, WORDS.rows.skippedCount({ count: skipped.length }), skipped, skipped.length <= 5],
    [WORDS.rows.taken, WORDS.rows.leaveOut, rows.filter(({ reason }) => !reason), false],
  ] as const;
  return folds
    .filter(([, , some]) => some.length > 0)
    .map(([label, title, some, open]) => (
      <Fold key={label} title={title} open={open}>
        <Rows label={label} rows={some} {...rest} />
      </Fold>
    ));
}

function Rows({ label, rows, decisions = {}, amend }: RowsProps & { readonly label: string }): ReactNode {
  const [shown, pager] = usePages(rows, { nameOf: ({ text }) => text });
  return (
    <>
      <p className="text-sm text-soft">{WORDS.rows.about}</p>
      {pager}
      <ul aria-label={label} className="text-sm">
        {shown.map((row) => (
          <li key={row.key} className="border-line border-t">
            <label className="wrap-anywhere flex min-h-11 items-center gap-3 py-1.5">
              <input
                type="checkbox"
                className="size-6 shrink-0 accent-accent"
                disabled={!row.pupil}
                checked={isTaken(row, decisions)}
                onChange={({ target }) => amend({ decisions: { ...decisions, [row.key]: target.checked } })}
              />
              <span className="text-soft">
                <bdi className="block font-medium text-ink">{row.text}</bdi>
                {row.reason && `${REASONS[row.reason]}.`}{" "}
                <span className="inline-block">{placeInWords(row.place)}</span>
              </span>
            </label>
          </li>
        ))}
      </ul>
    </>
  );
}
