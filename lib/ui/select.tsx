import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

interface SelectProps<Value> {
  /** For a screen reader: what is chosen should be plain to the eye from what stands beside it. */
  readonly label: string;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** A drop-down list, for where `Choice` has no room to show every option. */
export function Select<Value>({ label, options, value, onChange }: SelectProps<Value>): ReactNode {
  return (
    <span className="relative flex min-w-0 flex-1 items-center">
      <select
        aria-label={label}
        value={options.findIndex((option) => option.value === value)}
        onChange={({ target }) => {
          const chosen = options[target.selectedIndex];
          if (chosen) onChange(chosen.value);
        }}
        className="min-h-11 w-full cursor-pointer appearance-none truncate rounded-xl border-2 border-ink bg-surface pe-6 ps-2 font-display font-semibold"
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute inset-e-1.5 size-4" strokeWidth={3} />
    </span>
  );
}
