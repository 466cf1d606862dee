/** The parts that a group's page and its printed sheet share. */
import type { ReactNode } from "react";
import { CHECK_LENGTH } from "@/lib/learning/checks/slot";
import { dayWords } from "@/lib/platform/day-words";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { titleOfWork } from "@/lib/play/work-title";
import { kindOf } from "@/lib/teaching/assignments/kinds";
import { ACTION } from "@/lib/teaching/report-panel";
import { keepSumsWhole } from "@/lib/ui/keep-sums";
import { Link } from "@/lib/ui/link";
import { resultOf } from "../figures";
import type { GroupSummary } from "../group";
import type { Concern } from "../notes";
import { trustIn, verdictOf } from "../verdict";
import { ProgressTable } from "./progress-table";
import { ScoreChart } from "./score-chart";

const NOTE_WORDS = wordsOf("groupNotes");
const ABSENCE_WORDS = wordsOf("groupAbsences");
const PLAN_WORDS = wordsOf("groupPlan");
const TRUST_WORDS = wordsOf("groupTrust");

interface GroupProps {
  readonly group: GroupSummary;
}

interface ResultProps extends GroupProps {
  /** The members who have a row. The words are about them all. */
  readonly shown: GroupSummary["members"];
  /** What says which those are, in a long list. */
  readonly children: ReactNode;
}

export function Result({ group, shown, children }: ResultProps): ReactNode {
  const { headline, lines } = verdictOf(group);
  const part = { ...group, members: shown };
  const total = resultOf(group)?.pupils[0]?.before.total;
  return (
    <div className="flex flex-col gap-3">
      <div className="wrap-anywhere flex flex-col gap-0.5 text-sm">
        <h3 className="text-2xl">{headline}</h3>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {children}
      {total ? <ScoreChart group={part} total={total} /> : <ProgressTable group={part} />}
    </div>
  );
}

function Note({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <div className="wrap-anywhere text-sm print:text-[9pt] print:leading-snug">
      <h3 className="text-lg print:text-[11pt]">{title}</h3>
      {children}
    </div>
  );
}

export function ConcernNote({ concern: { member, why, text, href } }: { readonly concern: Concern }): ReactNode {
  const { shortName } = member.pupil;
  return (
    <Note title={NOTE_WORDS.titles[why]({ name: shortName })}>
      <p className="text-soft">
        {keepSumsWhole(text)}{" "}
        <Link href={href} className={`${ACTION} -my-3 whitespace-nowrap`}>
          {NOTE_WORDS.moves}
          <span className="sr-only">: {shortName}</span>
          <span aria-hidden>&nbsp;›</span>
        </Link>
      </p>
    </Note>
  );
}

export function AbsenceNote({ absences }: { readonly absences: readonly string[] }): ReactNode {
  return (
    <Note title={ABSENCE_WORDS.title}>
      <ul className="text-soft">
        {absences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </Note>
  );
}

export function PlanNote({ group: { work, timetable, stage, withClass } }: GroupProps): ReactNode {
  const { practice, amount } = work;
  const steps = [
    PLAN_WORDS.first({ count: CHECK_LENGTH }),
    PLAN_WORDS.practice({
      work: titleOfWork(practice),
      amount: kindOf(practice).amountWords(amount, practice),
      day: dayWords(timetable.practice.closes),
    }),
    PLAN_WORDS.checks({ second: dayWords(timetable.second.opens), third: dayWords(timetable.third.opens) }),
  ];
  return (
    <Note title={PLAN_WORDS.title}>
      <ol className="flex flex-col gap-1 text-soft">
        {steps.map((step, place) => (
          <li key={place} className="flex gap-1.5">
            <span aria-hidden className="shrink-0">
              {maths(place + 1)}.
            </span>
            <span>{step}</span>
          </li>
        ))}
      </ol>
      {stage === "first" && !withClass && <p className="mt-2 text-soft">{PLAN_WORDS.compare}</p>}
    </Note>
  );
}

export function TrustNote({ group }: GroupProps): ReactNode {
  return (
    <Note title={TRUST_WORDS.title}>
      <p className="text-soft">{trustIn(group).join(" ")}</p>
    </Note>
  );
}
