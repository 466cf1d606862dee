import type { CSSProperties, ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { kindOf } from "@/lib/teaching/assignments/kinds";
import type { CheckResult, GroupSummary, Member } from "../group";

const WORDS = wordsOf("groupTable");
const STEP_WORDS = wordsOf("groupTimeline");

/** Who has sat what, and how much they have practised, until there is a result to draw. Its rows share `--rows`. */
export function ProgressTable({ group }: { readonly group: GroupSummary }): ReactNode {
  const { members, timetable, today, stoppedOn } = group;
  const checks = (stoppedOn ?? today) < timetable.second.opens ? (["first"] as const) : (["first", "second"] as const);
  return (
    <table
      style={{ "--count": members.length } as CSSProperties}
      className="wrap-anywhere w-full text-start text-sm [--row:clamp(1.75rem,var(--rows)/var(--count),3.25rem)] print:text-[length:min(10pt,var(--row)*0.7)] print:leading-none print:[--row:min(var(--rows)/var(--count),12mm)]"
    >
      <caption className="sr-only">{WORDS.caption}</caption>
      <thead className="text-soft text-xs">
        <tr className="align-bottom *:pe-2 *:pb-1 *:font-normal">
          <th scope="col" className="w-1/4">
            {WORDS.pupil}
          </th>
          {checks.map((check) => (
            <th key={check} scope="col" className="w-1/4">
              {STEP_WORDS.names[check]}
            </th>
          ))}
          <th scope="col">{WORDS.practised}</th>
        </tr>
      </thead>
      <tbody>
        {members.map((member) => (
          <tr key={member.pupil.id} className="h-(--row) border-line border-t not-print:max-sm:*:py-1.5">
            <th scope="row" className="pe-2 font-display font-semibold text-[1.15em]">
              <bdi>{member.pupil.shortName}</bdi>
            </th>
            {checks.map((check) => (
              <td key={check} className="pe-2">
                <Score result={member.checks[check]} />
              </td>
            ))}
            <td>
              <Practice member={member} work={group.work} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Score({ result }: { readonly result: CheckResult }): ReactNode {
  if (result.state === "sat")
    return <b className="font-medium">{WORDS.score({ right: result.right, total: result.total })}</b>;
  return (
    <span className="text-soft max-sm:text-xs">
      {result.state === "not-sat" ? WORDS.notSat[result.why] : WORDS.setAside}
    </span>
  );
}

function Practice({ member, work }: { readonly member: Member; readonly work: GroupSummary["work"] }): ReactNode {
  const { practised, checks } = member;
  const { days, schoolDays, done, set } = practised;
  if (checks.first.state === "not-sat" && days === 0) return <span className="text-soft">{WORDS.notBegun}</span>;
  return (
    <span className="flex flex-wrap items-center gap-x-3">
      <span aria-hidden className="h-2 w-24 overflow-hidden rounded-full bg-line max-sm:hidden print:hidden">
        <span style={{ width: `${(100 * done) / Math.max(1, set)}%` }} className="block h-full bg-accent" />
      </span>
      <span>{WORDS.days({ days, schoolDays })}</span>{" "}
      <span className="text-soft">
        {WORDS.finished({ done, set: kindOf(work.practice).amountWords(set, work.practice) })}
      </span>
    </span>
  );
}
