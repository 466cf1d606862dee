/** What the class's page and a pupil's both show of a skill. */
import { Check, Ellipsis, type LucideIcon, Sprout, TrendingUp, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Mastery } from "@/lib/learning/model/knowledge";
import { dateInWords } from "@/lib/platform/day-words";
import { startOf } from "@/lib/platform/days";
import { wordsOf } from "@/lib/platform/language/words";
import { SKILL_COUNTS } from "@/lib/play/learning-words/skill-notes";
import { gameOf } from "@/lib/play/list";
import type { Scope } from "@/lib/teaching/scope";
import { classNames } from "@/lib/ui/class-names";
import { Fold } from "@/lib/ui/fold";
import type { ClassSkill, SkillCell } from "../grid";
import { knownWords, MASTERY_NAMES, tallyWords } from "../words";

const WORDS = wordsOf("skillStanding");

export function fromAllPlay({ days }: Scope): string {
  return WORDS.fromAllPlay({ day: dateInWords("UTC", startOf(days.last, "UTC")) });
}

export function inChosenDays({ family }: Scope): string {
  return family ? WORDS.chosenGame({ game: gameOf(family).name }) : WORDS.chosenDays;
}

const LOOKS: Readonly<Record<Mastery, readonly [LucideIcon, string]>> = {
  secure: [Check, "inset-ring-2 inset-ring-good bg-good-tint"],
  "going-well": [TrendingUp, "bg-good-tint/50"],
  "getting-there": [Sprout, "bg-yellow/25"],
  "needs-help": [TriangleAlert, "inset-ring-2 inset-ring-bad bg-bad/15"],
  "too-few": [Ellipsis, "text-soft"],
};

interface CellProps {
  readonly cell: SkillCell;
}

interface MasteryMarkProps extends CellProps {
  /** Among many others, its counts wait for a pointer or a screen reader. */
  readonly brief?: boolean;
  /** A line above. */
  readonly children?: ReactNode;
}

/** How one pupil stands with one skill, and how much of it they have seen and know. */
export function MasteryMark({ cell, brief, children }: MasteryMarkProps): ReactNode {
  const { mastery, skill, seen } = cell;
  const [Icon, look] = LOOKS[mastery];
  const known = seen > 0 ? knownWords(skill.id, cell) : null;
  return (
    <span
      title={(brief && known) || undefined}
      className={classNames(
        "relative flex h-full min-h-11 flex-col justify-center rounded-lg px-1.5 py-1 text-xs",
        look,
      )}
    >
      {children}
      <span className={classNames("flex items-center gap-0.5 leading-tight", mastery !== "too-few" && "font-semibold")}>
        <Icon className="size-3 shrink-0" strokeWidth={3} />
        <span className={brief && mastery === "too-few" ? "sr-only" : undefined}>{MASTERY_NAMES[mastery]}</span>
      </span>{" "}
      {known && <span className={brief ? "sr-only" : "text-[0.6875rem] tabular-nums leading-tight"}>{known}</span>}
    </span>
  );
}

/** How one pupil stands with one skill, on one line. */
export function MasteryPill({ cell: { mastery } }: CellProps): ReactNode {
  const [Icon, look] = LOOKS[mastery];
  return (
    <span className={classNames("flex shrink-0 items-center gap-1 rounded-full px-2 py-1 font-semibold text-xs", look)}>
      <Icon className="size-3" strokeWidth={3} />
      {MASTERY_NAMES[mastery]}
    </span>
  );
}

export function TallyMark({ cell }: CellProps): ReactNode {
  const [first, ...apart] = tallyWords(cell);
  return (
    <span className="block px-1 py-1 text-xs tabular-nums">
      <span className={cell.tries === 0 ? "text-soft" : undefined}>{first}</span>
      {apart.map((words) => (
        <span key={words} className="block text-[0.6875rem] text-soft leading-tight">
          {" "}
          {words}
        </span>
      ))}
    </span>
  );
}

export function HowJudged({ skills }: { readonly skills: readonly ClassSkill[] }): ReactNode {
  return (
    <Fold look="link" title={WORDS.howJudged}>
      <p className="max-w-3xl">{WORDS.judged}</p>
      <dl className="grid gap-x-6 gap-y-2 sm:grid-cols-2">
        {skills.map(({ id, name }) => (
          <div key={id}>
            <dt className="font-semibold">{name}</dt>
            <dd className="text-soft">{SKILL_COUNTS[id]}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
