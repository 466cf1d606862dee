import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { ChipButton } from "./chip";
import { usePages } from "./use-pages";

interface TicksProps<Value> {
  readonly legend: string;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly values: readonly Value[];
  /** In the order of the options. */
  readonly onChange: (values: Value[]) => void;
}

/** Options, as chips, of which any number can be ticked. */
export function Ticks<Value extends string | number>(props: TicksProps<Value>): ReactNode {
  const { legend, options, values, onChange } = props;
  const [shown, pager] = usePages(options, { nameOf: ({ label }) => label });
  const ticked = new Set(values);
  const toggled = (value: Value): Value[] =>
    options.map((option) => option.value).filter((each) => ticked.has(each) !== (each === value));
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-medium text-sm text-soft">{legend}</legend>
      {pager}
      <div className="flex flex-wrap gap-1.5">
        {shown.map(({ value, label }) => (
          <ChipButton
            key={value}
            aria-pressed={ticked.has(value)}
            onClick={() => onChange(toggled(value))}
            className="max-w-full"
          >
            {ticked.has(value) && <Check />}
            <span className="truncate">{label}</span>
          </ChipButton>
        ))}
      </div>
    </fieldset>
  );
}
