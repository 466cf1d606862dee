import type { ReactNode } from "react";
import { dayWords } from "@/lib/platform/day-words";
import { type Day, daysAfter, daysBetween, isDay } from "@/lib/platform/days";
import { wordsOf } from "@/lib/platform/language/words";
import { Field } from "@/lib/ui/field";
import { Select } from "@/lib/ui/select";
import { Switch } from "@/lib/ui/switch";
import { type Dates, usualDue } from "../dates";

const WORDS = wordsOf("assignmentForm");

/** The days as a teacher has chosen them. One that they have left alone follows from today, or from the start. */
export interface When {
  readonly starts?: Day;
  readonly due?: Day;
  /** Without a number, weekly work goes on until it is stopped. */
  readonly weeks?: number;
}

export function datesOf(when: When, weekly: boolean, today: Day): Dates {
  const { starts = today, due = usualDue(isDay(starts) ? starts : today, today), weeks } = when;
  return { starts, due, lastDue: weekly && weeks && isDay(due) ? daysAfter(due, 7 * (weeks - 1)) : null };
}

export function whenOf({ starts, due, lastDue }: Dates): When {
  return { starts, due, weeks: lastDue ? Math.floor(daysBetween(due, lastDue) / 7) + 1 : undefined };
}

/** Up to a long term. */
const USUAL_WEEKS = Array.from({ length: 14 }, (_, index) => index + 2);

interface WhenFieldsProps {
  readonly when: When;
  readonly weekly: boolean;
  readonly today: Day;
  onChange(when: When): void;
}

export function DayFields({ when, weekly, today, onChange }: WhenFieldsProps): ReactNode {
  const dates = datesOf(when, weekly, today);
  const fields = (["starts", "due"] as const).map((name) => (
    <Field
      key={name}
      label={WORDS[name]}
      type="date"
      required
      min={today}
      value={dates[name]}
      onChange={({ target }) => onChange({ ...when, [name]: target.value })}
      className="grow basis-44"
    />
  ));
  return <div className="flex flex-wrap gap-3">{fields}</div>;
}

export function WeeklyFields(props: WhenFieldsProps & { onWeekly(weekly: boolean): void }): ReactNode {
  const { when, weekly, today, onChange, onWeekly } = props;
  const options = [...new Set([undefined, ...USUAL_WEEKS, when.weeks])].map((weeks) => {
    const { lastDue } = datesOf({ ...when, weeks }, weekly, today);
    if (!weeks) return { value: weeks, label: WORDS.untilStopped };
    return {
      value: weeks,
      label: lastDue ? WORDS.forWeeksTo({ weeks, day: dayWords(lastDue) }) : WORDS.forWeeks({ weeks }),
    };
  });
  return (
    <div className="flex flex-wrap items-center gap-x-5 gap-y-1">
      <div className="min-w-40">
        <Switch label={WORDS.weekly} checked={weekly} onChange={onWeekly} />
      </div>
      {weekly && (
        <div className="flex min-w-0 grow basis-60">
          <Select
            label={WORDS.howLong}
            options={options}
            value={when.weeks}
            onChange={(weeks) => onChange({ ...when, weeks })}
          />
        </div>
      )}
    </div>
  );
}
