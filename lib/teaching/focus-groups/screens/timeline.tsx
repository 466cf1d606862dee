import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { dayWords } from "@/lib/platform/day-words";
import { wordsOf } from "@/lib/platform/language/words";
import { classNames } from "@/lib/ui/class-names";
import { turnoutFor } from "../figures";
import type { GroupSummary } from "../group";
import type { Stage } from "../timetable";
import { weekOfPractice } from "../verdict";

const WORDS = wordsOf("groupTimeline");
const STEPS = ["first", "practice", "second", "third"] as const;
type Step = (typeof STEPS)[number];

const STEPS_OVER: Readonly<Record<Exclude<Stage, "stopped">, number>> = {
  first: 0,
  practice: 1,
  second: 2,
  resting: 3,
  third: 3,
  finished: 4,
};

const LOOKS = {
  over: "border-transparent bg-good-tint print:border-soft print:bg-transparent",
  now: "border-ink bg-surface",
  coming: "border-soft/50 border-dashed text-soft",
} as const;

function stateOf(group: GroupSummary, step: Step): keyof typeof LOOKS {
  const { stage, stoppedOn, timetable } = group;
  if (stage === step) return "now";
  if (stage !== "stopped") return STEPS.indexOf(step) < STEPS_OVER[stage] ? "over" : "coming";
  const wasOver = step === "practice" ? (stoppedOn ?? "") > timetable.practice.closes : turnoutFor(group, step).sat > 0;
  return wasOver ? "over" : "coming";
}

function detailOf(group: GroupSummary, step: Step, state: keyof typeof LOOKS): string {
  const { stage, timetable } = group;
  if (stage === "stopped" && state === "coming") return WORDS.stopped;
  if (step === "practice") {
    const { weeks } = timetable;
    return state === "now" ? WORDS.week({ week: weekOfPractice(group), weeks }) : WORDS.weeks({ weeks });
  }
  return state === "now" ? WORDS.done(turnoutFor(group, step)) : dayWords(timetable[step].opens);
}

export function Timeline({ group }: { readonly group: GroupSummary }): ReactNode {
  return (
    <ol aria-label={WORDS.label} className="grid grid-cols-2 gap-1.5 text-sm sm:grid-cols-4 print:grid-cols-4">
      {STEPS.map((step) => {
        const state = stateOf(group, step);
        return (
          <li
            key={step}
            aria-current={state === "now" ? "step" : undefined}
            className={classNames(
              "flex flex-nowrap items-center gap-2 rounded-2xl border-2 px-3 py-1.5 lg:rounded-full",
              LOOKS[state],
            )}
          >
            <span className="flex min-w-0 grow flex-col gap-x-2 lg:flex-row lg:flex-wrap">
              <b className="font-medium">{WORDS.names[step]}</b> <span>{detailOf(group, step, state)}</span>
            </span>
            {state === "over" && (
              <Check role="img" aria-label={WORDS.over} className="size-4 shrink-0 text-good" strokeWidth={3} />
            )}
          </li>
        );
      })}
    </ol>
  );
}
