import { type ComponentProps, type ReactNode, useId } from "react";
import { classNames } from "./class-names";

interface FieldProps extends ComponentProps<"input"> {
  readonly label: ReactNode;
  readonly note?: ReactNode;
  /** What is wrong with the entry. It takes the note's place, and is read out. */
  readonly error?: ReactNode;
}

/** A labelled text box. `className` places the whole field; the other props go to the input. */
export function Field({ label, note, error, className, ...input }: FieldProps): ReactNode {
  const noteId = useId();
  return (
    <div className={classNames("min-w-0", className)}>
      <label className="flex flex-col gap-1.5">
        <span className="font-medium text-sm text-soft">{label}</span>
        <input
          aria-invalid={Boolean(error)}
          aria-describedby={noteId}
          className="min-h-12 w-full rounded-xl border-2 border-ink bg-surface px-3 font-display font-semibold text-xl placeholder:font-normal placeholder:font-sans placeholder:text-soft aria-invalid:border-bad"
          {...input}
        />
      </label>
      <div
        id={noteId}
        aria-live="polite"
        className={classNames("text-sm not-empty:mt-1.5", error ? "text-bad" : "text-soft")}
      >
        {error || note}
      </div>
    </div>
  );
}
