import { Check } from "lucide-react";
import { type ReactNode, useId } from "react";

interface SwitchProps {
  readonly label: ReactNode;
  readonly note?: ReactNode;
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Switch({ label, note, checked, disabled, onChange }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <button
      type="button"
      role="switch"
      aria-checked={checked}
      aria-labelledby={`${id}-label`}
      aria-describedby={`${id}-note`}
      disabled={disabled}
      onClick={() => onChange(!checked)}
      className="group flex flex-nowrap min-h-11 w-full items-center justify-between gap-4 rounded-xl text-start disabled:cursor-default"
    >
      <span className="flex flex-col">
        <span id={`${id}-label`} className="font-medium">
          {label}
        </span>
        <span id={`${id}-note`} className="text-sm text-soft">
          {note}
        </span>
      </span>
      <span className="flex h-8 w-14 shrink-0 items-center rounded-full border-2 border-ink bg-line px-0.5 transition group-disabled:opacity-50 group-aria-checked:bg-yellow">
        <span className="grid size-6 place-items-center rounded-full border-2 border-ink bg-surface transition group-aria-checked:translate-x-[calc(1.5rem*var(--onward))]">
          {checked && <Check className="size-3.5" strokeWidth={4} />}
        </span>
      </span>
    </button>
  );
}
