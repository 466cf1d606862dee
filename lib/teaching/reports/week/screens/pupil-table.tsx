import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { pupilAddress } from "@/lib/people/classes/pages";
import { listed } from "@/lib/platform/language/lists";
import { figure, maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { isLong } from "@/lib/platform/paging";
import { CompletionText } from "@/lib/teaching/assignments/screens/completions";
import type { Rating } from "@/lib/teaching/descriptor";
import { familiesIn } from "@/lib/teaching/list";
import { pageOfPupils, scopeQuery } from "@/lib/teaching/scope";
import { Link } from "@/lib/ui/link";
import { QueryPager } from "@/lib/ui/query-pager";
import { columnsOf, type PupilRow, TREND_WEEKS, totalOf, type Week } from "../week";

const WORDS = wordsOf("weekTable");
const ROLL_WORDS = wordsOf("roll");
const NAME = "sticky inset-s-0 bg-surface text-start";

export function PupilTable({ week }: { readonly week: Week }): ReactNode {
  const { scope, rows } = week;
  const columns = columnsOf(familiesIn(scope)).flatMap(({ heading, ...column }) =>
    heading ? { ...column, heading } : [],
  );
  const hasWork = rows.some(({ assignment }) => assignment);
  const top = Math.max(1, ...rows.map(({ weeks }) => Math.max(...weeks)));
  const page = pageOfPupils(scope, rows);
  return (
    <>
      <QueryPager paging={page.paging} className="pt-2" />
      <div className="relative overflow-x-auto">
        <table id="pupils" className="w-full text-center text-sm tabular-nums [&_:is(td,th)]:px-1.5">
          <caption className="sr-only">{WORDS.caption}</caption>
          <thead className="text-soft text-xs">
            <tr>
              <Heading week={week} sort="name" label={WORDS.pupil} />
              {hasWork && <Heading week={week} sort="assignment" label={WORDS.assignment} />}
              {columns.map(({ key, heading }) => (
                <Heading key={key} week={week} sort={key} label={heading} />
              ))}
              <Heading week={week} sort="trend" label={WORDS.points({ weeks: TREND_WEEKS })} />
            </tr>
          </thead>
          <tbody>
            {page.rows.map((row) => (
              <tr key={row.pupil.id} className="border-line border-t">
                <th scope="row" className={`${NAME} font-normal`}>
                  <Link
                    href={pupilAddress(scope.taught.id, row.pupil.id, scopeQuery(scope))}
                    className="wrap-anywhere flex min-h-11 w-max min-w-11 max-w-32 items-center underline decoration-line underline-offset-4 hover:decoration-accent"
                  >
                    <bdi>{row.pupil.shortName}</bdi>
                  </Link>
                  {row.pupil.leftAt && !scope.taught.archivedAt && (
                    <span className="-mt-2 block text-soft text-xs">{ROLL_WORDS.left}</span>
                  )}
                </th>
                {hasWork && <AssignmentCell row={row} />}
                {columns.map(({ key }) => (
                  <FigureCell key={key} entry={row.figures[key] ?? 0} />
                ))}
                <td>
                  <Trend weeks={row.weeks} top={top} />
                </td>
              </tr>
            ))}
          </tbody>
          <tfoot className="font-semibold">
            <tr className="h-11 border-line border-t-2">
              <th scope="row" className={`${NAME} font-semibold`}>
                {isLong(page.paging) ? WORDS.totalOfAll({ count: rows.length }) : WORDS.total}
              </th>
              {hasWork && <td />}
              {columns.map(({ key, ratedBy }) => (
                <td key={key}>{!ratedBy && figure(totalOf(rows, key))}</td>
              ))}
              <td />
            </tr>
          </tfoot>
        </table>
      </div>
      <p className="text-soft text-xs">
        {[...columns.flatMap(({ ratedBy }) => ratedBy ?? []), WORDS.linesAbout({ weeks: TREND_WEEKS, top })].join(" ")}
      </p>
    </>
  );
}

function AssignmentCell({ row: { assignment } }: { readonly row: PupilRow }): ReactNode {
  if (!assignment) return <td className="whitespace-nowrap text-soft text-xs">{WORDS.noneSet}</td>;
  return (
    <td>
      <CompletionText completion={assignment} />
    </td>
  );
}

function FigureCell({ entry }: { readonly entry: number | Rating }): ReactNode {
  if (typeof entry === "number") return <td className={entry === 0 ? "text-soft" : undefined}>{maths(entry)}</td>;
  return <td className={entry.rank === null ? "text-soft text-xs" : "whitespace-nowrap"}>{entry.label}</td>;
}

function Heading({
  week,
  sort,
  label,
}: {
  readonly week: Week;
  readonly sort: string;
  readonly label: string;
}): ReactNode {
  const { key, descending } = week.sorting;
  const current = key === sort;
  const [Arrow, order] = descending ? ([ArrowDown, "descending"] as const) : ([ArrowUp, "ascending"] as const);
  const down = current ? !descending : sort !== "name";
  return (
    <th
      scope="col"
      aria-sort={current ? order : undefined}
      className={`font-normal aria-[sort]:font-semibold aria-[sort]:text-ink ${sort === "name" ? NAME : ""}`}
    >
      <Link
        href={`?${scopeQuery(week.scope)}&sort=${sort}&order=${down ? "down" : "up"}#pupils`}
        className="inline-flex min-h-11 min-w-11 items-center gap-0.5 hover:underline"
      >
        {label}
        {current && <Arrow className="size-3.5 shrink-0" />}
      </Link>
    </th>
  );
}

const [WIDTH, HEIGHT, EDGE] = [72, 28, 3];

/** A line of weekly points. Every pupil's has the same `top`, so that they compare. */
function Trend({ weeks, top }: { readonly weeks: readonly number[]; readonly top: number }): ReactNode {
  const points = weeks.map((value, week) => [
    Math.round(EDGE + (week * (WIDTH - 2 * EDGE)) / (weeks.length - 1)),
    Math.round(HEIGHT - EDGE - (value * (HEIGHT - 2 * EDGE)) / top),
  ]);
  const [x, y] = points.at(-1) ?? [];
  return (
    <svg role="img" width={WIDTH} height={HEIGHT} className="inline-block text-accent">
      <title>{WORDS.line({ points: listed(weeks, "comma") })}</title>
      <path d={`M${EDGE} ${EDGE}V${HEIGHT - EDGE}H${WIDTH - EDGE}`} className="fill-none stroke-line" />
      <polyline points={points.join(" ")} strokeWidth={2} strokeLinejoin="round" className="fill-none stroke-current" />
      <circle cx={x} cy={y} r={2.5} className="fill-current" />
    </svg>
  );
}
