/** Each pupil's checks on a line. It is a table with the picture in one column, so a screen reader gets the numbers. */
import type { CSSProperties, ReactNode } from "react";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { classNames } from "@/lib/ui/class-names";
import { compareChecks, meanRight, sittingOf, sittingsOf } from "../figures";
import type { GroupSummary, Sitter } from "../group";
import { CHECKS, type CheckName } from "../timetable";

const WORDS = wordsOf("groupTable");

interface Line {
  readonly key: string;
  readonly name: string;
  readonly scores: Readonly<Record<CheckName, number | undefined>>;
  /** The rest of the class is set none. */
  readonly practised?: string;
}

const TICKS = [0, 0.25, 0.5, 0.75, 1];
/** A phone has no room for these beside the picture, so it shows the scores under each name. */
const FIGURE = "text-center font-normal tabular-nums not-print:max-sm:sr-only";
/** As far as its row allows, so that in close rows it is not taken for the next pupil's. */
const UNDER_THE_LINE = "mt-[clamp(0em,var(--row)/2-0.7em,0.95em)]";

function scoresOf(sitters: readonly Sitter[]): Line["scores"] {
  const [first, second, third] = CHECKS.map((check) => sittingsOf(sitters, check)).map((sittings) =>
    sittings.length > 0 ? meanRight(sittings) : undefined,
  );
  return { first, second, third };
}

function linesOf({ members, rest }: GroupSummary): Line[] {
  const lines = members.map((member) => ({
    key: member.pupil.id,
    name: member.pupil.shortName,
    scores: scoresOf([member]),
    practised: WORDS.days({ days: member.practised.days, schoolDays: member.practised.schoolDays }),
  }));
  const compared = compareChecks(rest, "first", "second")?.pupils.map(({ who }) => who);
  if (!compared) return lines;
  // The third mark must be of the same pupils as the others, or nearly.
  const hasThird = 2 * compared.filter((sitter) => sittingOf(sitter, "third")).length > compared.length;
  const scores = { ...scoresOf(compared), ...(!hasThird && { third: undefined }) };
  return [...lines, { key: "rest", name: WORDS.rest, scores }];
}

/** `--rows` is the height that its rows share. */
export function ScoreChart({ group, total }: { readonly group: GroupSummary; readonly total: number }): ReactNode {
  const lines = linesOf(group);
  const checks = CHECKS.filter((check) => lines.some(({ scores }) => scores[check] !== undefined));
  return (
    <div
      style={{ "--count": lines.length } as CSSProperties}
      className="text-sm [--row:clamp(1.5rem,var(--rows)/var(--count),3.25rem)] print:text-[length:min(10pt,var(--row)*0.7)] print:leading-none print:[--row:min(var(--rows)/var(--count),12mm)]"
    >
      <p aria-hidden className="flex flex-wrap gap-x-3 pb-1 text-soft text-xs sm:hidden print:hidden">
        {checks.map((check) => (
          <span key={check} className="flex items-center gap-1">
            <Mark check={check} /> {WORDS.checks[check]}
          </span>
        ))}
      </p>
      <table className="relative w-full">
        <caption className="sr-only">{WORDS.chartCaption({ total })}</caption>
        <thead className="text-soft text-xs">
          <tr className="align-bottom">
            <th scope="col">
              <span className="sr-only">{WORDS.pupil}</span>
            </th>
            <td aria-hidden />
            {checks.map((check) => (
              <th key={check} scope="col" className={classNames(FIGURE, "px-2 pb-1 leading-tight")}>
                <Mark check={check} className="mx-auto mb-0.5 block" />
                <span className="mx-auto block w-max max-w-20">{WORDS.checks[check]}</span>
              </th>
            ))}
            <th scope="col" className={classNames(FIGURE, "pb-1 ps-2")}>
              {WORDS.practised}
            </th>
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <Row key={line.key} line={line} checks={checks} total={total} />
          ))}
        </tbody>
        <tfoot aria-hidden className="text-soft text-xs">
          <tr>
            <td />
            <td className="px-3 text-center">
              <div className="relative h-5">
                {TICKS.map((tick) => (
                  <span key={tick} style={at(tick)} className="absolute top-0.5 -translate-x-1/2">
                    {maths(Math.round(tick * total))}
                  </span>
                ))}
              </div>
              {WORDS.axis({ total })}
            </td>
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

interface RowProps {
  readonly line: Line;
  readonly checks: readonly CheckName[];
  readonly total: number;
}

function Row({ line: { name, scores, practised }, checks, total }: RowProps): ReactNode {
  const { first, second } = scores;
  return (
    <tr className={classNames("h-(--row)", !practised && "text-soft [--color-accent:var(--color-soft)]")}>
      <th scope="row" className="pe-1 text-start font-normal not-print:max-sm:py-1">
        <span className="block max-w-24 truncate font-display font-semibold text-[1.15em] leading-tight sm:max-w-40">
          <bdi>{name}</bdi>
        </span>
        <span aria-hidden className="whitespace-nowrap text-soft text-xs sm:hidden print:hidden">
          {maths(checks.map((check) => scores[check] ?? "–").join(" → "))}
        </span>
      </th>
      <td aria-hidden dir="ltr" className="relative w-full">
        <div className="absolute inset-x-3 inset-y-0">
          {TICKS.map((tick) => (
            <span key={tick} style={at(tick)} className="absolute inset-y-0 border-line border-s" />
          ))}
          {first !== undefined && second !== undefined && (
            <span
              style={{ ...at(Math.min(first, second) / total), width: `${(100 * Math.abs(second - first)) / total}%` }}
              className="absolute top-1/2 -translate-y-1/2 border-accent border-t-[0.25em]"
            />
          )}
          {checks.map((check) => {
            const score = scores[check];
            const place = classNames("absolute top-1/2 -translate-1/2", check === "third" && UNDER_THE_LINE);
            return (
              score !== undefined && <Mark key={check} check={check} style={at(score / total)} className={place} />
            );
          })}
        </div>
      </td>
      {checks.map((check) => (
        <td key={check} className={classNames(FIGURE, check === "second" && "font-semibold")}>
          <Score score={scores[check]} />
        </td>
      ))}
      <td className={classNames(FIGURE, "whitespace-nowrap ps-2 text-soft")}>{practised}</td>
    </tr>
  );
}

function Score({ score }: { readonly score: number | undefined }): ReactNode {
  if (score !== undefined) return maths(score);
  return (
    <span role="img" aria-label={WORDS.none} className="text-soft">
      –
    </span>
  );
}

function at(share: number): CSSProperties {
  return { left: `${100 * share}%` };
}

/** The ring is the larger, so that it still shows round the dot when the two scores are the same. */
const SHAPES: Readonly<Record<CheckName, ReactNode>> = {
  first: <circle cx="10" cy="10" r="8.5" strokeWidth="2" className="fill-surface stroke-ink" />,
  second: <circle cx="10" cy="10" r="6.5" className="fill-accent" />,
  third: <path d="M10 2 18 16H2z" strokeWidth="1.5" className="fill-good stroke-surface" />,
};

interface MarkProps {
  readonly check: CheckName;
  readonly className?: string;
  readonly style?: CSSProperties;
}

function Mark({ check, className, style }: MarkProps): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 20 20" style={style} className={classNames("size-[1.35em]", className)}>
      {SHAPES[check]}
    </svg>
  );
}
