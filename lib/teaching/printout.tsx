import type { ReactNode } from "react";
import { classAddress } from "@/lib/people/classes/pages";
import { PrintButton } from "@/lib/people/classes/screens/print-button";
import { wordsOf } from "@/lib/platform/language/words";
import { ButtonLink } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { Empty } from "@/lib/ui/empty";
import { Paper } from "@/lib/ui/paper";
import { QueryForm } from "@/lib/ui/teacher-navigation";

const WORDS = wordsOf("printout");

interface PrintoutProps {
  readonly title: string;
  readonly about: string;
  /** The fields of a form that asks for the same page again. */
  readonly choices: ReactNode;
  /** Beside the form's button. */
  readonly actions?: ReactNode;
  readonly warning?: ReactNode;
  /** The sheets. */
  readonly children: ReactNode;
}

/** Sheets, under the choices that made them and the button that prints them. */
export function Printout({ title, about, choices, actions, warning, children }: PrintoutProps): ReactNode {
  return (
    <>
      <Paper />
      {warning}
      <div className="flex flex-wrap items-center gap-3 print:hidden">
        <div className="min-w-0 flex-1 basis-64">
          <h2 className="wrap-anywhere text-2xl">{title}</h2>
          <p className="text-soft">{about}</p>
        </div>
        <PrintButton>{warning ? WORDS.printAnyway : WORDS.print}</PrintButton>
      </div>
      <QueryForm aria-label={WORDS.what} className="flex flex-wrap items-end gap-2 print:hidden">
        {choices}
        <ChipButton type="submit">{WORDS.show}</ChipButton>
        {actions}
      </QueryForm>
      <div className="flex flex-col gap-5 print:block">{children}</div>
    </>
  );
}

const LABEL = "flex min-w-0 flex-col gap-0.5 text-soft text-xs";
const CONTROL = "min-h-11 max-w-64 rounded-xl border-2 border-line bg-surface px-2 text-ink text-sm";

interface FieldProps {
  readonly label: string;
  readonly name: string;
  readonly value: string;
}

type Options = readonly (readonly [value: string, label: string])[];

export function Pick({ label, name, value, options }: FieldProps & { readonly options: Options }): ReactNode {
  return (
    <label className={LABEL}>
      {label}
      <select name={name} defaultValue={value} className={CONTROL}>
        {options.map(([each, words]) => (
          <option key={each} value={each}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function PickDay({ label, name, value }: FieldProps): ReactNode {
  return (
    <label className={LABEL}>
      {label}
      <input type="date" name={name} defaultValue={value} className={CONTROL} />
    </label>
  );
}

export function CannotPrint({ classId, children }: { readonly classId: string; readonly children: string }): ReactNode {
  return (
    <Empty
      title={WORDS.nothing}
      action={<ButtonLink href={classAddress(classId, "print")}>{WORDS.goToPrint}</ButtonLink>}
    >
      {children}
    </Empty>
  );
}
