/** How many of a class stand each way with a skill, as one bar. */
import type { ReactNode } from "react";
import type { Mastery } from "@/lib/learning/model/knowledge";
import { listed } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { classNames } from "@/lib/ui/class-names";
import { MASTERIES, type SkillInClass } from "../teach-next";
import { MASTERY_NAMES } from "../words";

const FILLS: Readonly<Record<Mastery, string>> = {
  "needs-help": "bg-bad text-on-accent",
  "getting-there": "bg-yellow text-on-yellow",
  "going-well": "bg-good/40",
  secure: "bg-good text-on-accent",
  "too-few": "bg-line",
};

interface MasteryBarProps extends Pick<SkillInClass, "counts"> {
  /** It is thick enough to hold each part's number, and its name where that fits. */
  readonly numbered?: boolean;
}

export function MasteryBar({ counts, numbered }: MasteryBarProps): ReactNode {
  const shown = MASTERIES.filter((mastery) => counts[mastery] > 0);
  const words = listed(
    shown.map((mastery) => `${MASTERY_NAMES[mastery]}: ${maths(counts[mastery])}`),
    "comma",
  );
  return (
    <span
      role="img"
      aria-label={words}
      title={words}
      className={classNames("flex flex-nowrap gap-0.5 forced-color-adjust-none", !numbered && "h-2")}
    >
      {shown.map((mastery) => (
        <span
          key={mastery}
          className={classNames(
            "rounded-full",
            numbered && "@container min-w-5 py-1 text-center font-medium text-xs",
            FILLS[mastery],
          )}
          style={{ flex: counts[mastery] }}
        >
          {numbered && (
            <>
              <span className="@max-[7rem]:hidden font-normal">{MASTERY_NAMES[mastery]}: </span>
              {maths(counts[mastery])}
            </>
          )}
        </span>
      ))}
    </span>
  );
}

/** For the eye alone: each bar names its parts. */
export function MasteryKey({ className }: { readonly className: string }): ReactNode {
  return (
    <p aria-hidden className={classNames("flex flex-wrap gap-x-2.5 text-soft", className)}>
      {MASTERIES.map((mastery) => (
        <span key={mastery} className="flex items-center gap-1">
          <span className={classNames("size-2.5 rounded-sm forced-color-adjust-none", FILLS[mastery])} />
          {MASTERY_NAMES[mastery]}
        </span>
      ))}
    </p>
  );
}
