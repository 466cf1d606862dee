/** The two tables that a teacher can take away. Their headings are promised, so new columns go at the end. */

import type { Database } from "@/db/database";
import { FAMILIES, familyOf } from "@/lib/games/list";
import type { Task } from "@/lib/games/tasks";
import type { Evidence } from "@/lib/learning/evidence";
import { plainDigits } from "@/lib/math/digits";
import { SYMBOLS } from "@/lib/math/print";
import type { Person } from "@/lib/people/accounts/person";
import { shownName } from "@/lib/people/classes/shown-name";
import { daysAfter } from "@/lib/platform/days";
import { download } from "@/lib/platform/download";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { batchesOf } from "@/lib/platform/turns";
import { makeCardWords } from "@/lib/play/adsumudi/card-picture";
import { gameOf } from "@/lib/play/list";
import { rebuildFirst } from "@/lib/play/records/rebuild";
import { titleOfWork } from "@/lib/play/work-title";
import { completionWords } from "@/lib/teaching/assignments/completion";
import { type HandedInFor, readHandedInFor, type SetWork } from "@/lib/teaching/assignments/report";
import type { Rating } from "@/lib/teaching/descriptor";
import { TEACHING } from "@/lib/teaching/list";
import { pupilIdsIn, type Query, requireScope, type Scope } from "@/lib/teaching/scope";
import { columnsOf, type PupilRow, readWeek, TREND_WEEKS, type Week } from "../week/week";
import { attemptsIn, hasMoreAttempts } from "./attempts";
import { type Cell, fileName, ROWS_A_BATCH, type Row, type Table } from "./cells";
import { writeCsv } from "./csv";
import { MOST_ROWS, refusalOfLongTable, writeXlsx } from "./xlsx";

const WORDS = wordsOf("exportedTables");
const EXPORT_WORDS = wordsOf("reportExport");

type Heading = keyof typeof WORDS.headings;

const NAMES: readonly Heading[] = ["givenName", "familyName"];
const WORK: readonly Heading[] = ["assignment", "due"];
const PROGRESS: readonly Heading[] = ["status", "done", "amount"];
const SCHOOL: readonly Heading[] = ["schoolId", "class", "nameNumber"];

function headingsOf(...headings: readonly Heading[]): string[] {
  return headings.map((heading) => WORDS.headings[heading]);
}

/** Reckon's own words as data, with 0 to 9 and no direction marks. What people wrote, such as a name, stays as it is. */
function asData(cell: Cell): Cell {
  return typeof cell === "string" ? plainDigits(cell) : cell;
}

/** How many columns come before "Last played". Those of any further game follow the class. */
const BEFORE_LAST_PLAYED = 10;

function pupilsTable({ scope, rows }: Week): Table {
  const weeks = Array.from({ length: TREND_WEEKS }, (_, week) =>
    WORDS.weekPoints({ day: daysAfter(scope.days.last, 7 * (week + 1 - TREND_WEEKS)) }),
  );
  const columns = columnsOf(FAMILIES);
  const cells = (figure: number | Rating = 0): readonly Cell[] =>
    typeof figure === "number" ? [figure] : figure.csv.map(asData);
  const rowOf = ({ pupil, figures, lastPlayed, weeks: points, assignment }: PupilRow): Row =>
    [pupil.givenName, pupil.familyName, ...columns.flatMap(({ key }) => cells(figures[key]))].toSpliced(
      BEFORE_LAST_PLAYED,
      0,
      lastPlayed,
      ...points,
      ...workCells(assignment),
      ...progressCells(assignment),
      pupil.schoolId,
      shownName(scope.taught),
      pupil.nameNumber,
    );
  async function* batches(): AsyncGenerator<Row[]> {
    for await (const batch of batchesOf(rows, ROWS_A_BATCH)) yield batch.map(rowOf);
  }
  return {
    headings: [...headingsOf(...NAMES), ...columns.flatMap(({ csvHeadings }) => csvHeadings)]
      .toSpliced(
        BEFORE_LAST_PLAYED,
        0,
        WORDS.headings.lastPlayed,
        ...weeks,
        ...headingsOf(...WORK, ...PROGRESS, ...SCHOOL),
      )
      .map(plainDigits),
    batches: batches(),
  };
}

const ATTEMPT_HEADINGS: readonly Heading[] = [
  ...NAMES,
  "time",
  "game",
  "kind",
  "task",
  "level",
  "entered",
  "answer",
  "right",
  "helped",
  "arithmetic",
  "record",
  ...WORK,
  ...SCHOOL,
];

async function* attemptRows(db: Database, scope: Scope): AsyncGenerator<Row[]> {
  const pupils = new Map(scope.pupils.map((pupil) => [pupil.id, pupil]));
  // A pupil's attempts may fill many batches, and what they handed in is read once for them all.
  let [readFor, handedInFor]: [string[], HandedInFor] = [[], () => undefined];
  for await (const batch of attemptsIn(db, scope)) {
    const ids = [...new Set(batch.map(({ personId }) => personId))];
    if (ids.some((id) => !readFor.includes(id))) [readFor, handedInFor] = [ids, await readHandedInFor(db, scope, ids)];
    yield batch.flatMap((attempt) => {
      const pupil = pupils.get(attempt.personId);
      if (!pupil) return [];
      const { givenName, familyName, schoolId, nameNumber } = pupil;
      const played = [...attemptCells(attempt), ...workCells(handedInFor(attempt))];
      return [[givenName, familyName, ...played, schoolId, shownName(scope.taught), nameNumber]];
    });
  }
}

function workCells(work: SetWork | undefined): Cell[] {
  return work ? [asData(titleOfWork(work.practice)), { day: work.due }] : WORK.map(() => null);
}

function progressCells(work: PupilRow["assignment"]): Cell[] {
  return work ? [asData(completionWords(work)), work.done, work.amount] : PROGRESS.map(() => null);
}

function attemptCells(attempt: Evidence): Cell[] {
  const { at, game, task, entered, answer, right, helped, arithmetic, recordId } = attempt;
  const family = familyOf(game);
  const worded = TEACHING[family].enteredWords?.(task);
  const answers = [worded ? plainDigits(worded) : entered, answer];
  return [
    at,
    gameOf(family).name,
    WORDS.kinds[task.kind],
    ...taskCells(task).map(asData),
    ...answers.map((text) => (text === null ? null : { answer: text })),
    right ? WORDS.yes : WORDS.no,
    helped ? WORDS.yes : WORDS.no,
    WORDS.arithmetic[arithmetic],
    recordId,
  ];
}

function taskCells(task: Task): [words: string, level: string | null] {
  const levels: Readonly<Record<string, string>> = WORDS.levels;
  switch (task.kind) {
    case "step":
      return [`${task.left} ${SYMBOLS[task.operator]} ${task.right}`, null];
    case "expression":
      return [task.text, null];
    case "card":
      return [makeCardWords(task.card), WORDS.levels[task.level]];
    case "listed-answer":
      return [makeCardWords(task.card), null];
    case "sum":
      return [WORDS.makeTotal({ target: task.target }), levels[task.mode] ?? task.mode];
    case "lay-card":
    case "cannot-go":
      return [WORDS.lay({ fraction: task.held.kind }), WORDS.levels[task.pack]];
  }
}

const CONTENT_TYPES = {
  csv: "text/csv; charset=utf-8",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

/** The query gives a scope, and a `format`, which is CSV if it is left out. */
export async function exportTable(
  db: Database,
  viewer: Person | null,
  { classId, table, query }: { readonly classId: string; readonly table: string; readonly query: Query },
): Promise<Response> {
  if (table !== "pupils" && table !== "attempts") throw new Refused("not-found", EXPORT_WORDS.noSuchTable);
  const { format = "csv" } = query;
  if (format !== "csv" && format !== "xlsx") throw new Refused("not-found", EXPORT_WORDS.noSuchFormat);
  const file = ({ taught, days, family }: Scope, cells: Table): Response => {
    const name = fileName("reckon", shownName(taught), family ?? "", table, days.first, "to", days.last);
    return download(
      { name: `${name}.${format}`, type: CONTENT_TYPES[format] },
      format === "csv"
        ? writeCsv(cells, taught.timeZone)
        : writeXlsx(cells, taught.timeZone, EXPORT_WORDS.sheet[table]),
    );
  };
  if (table === "pupils") {
    const week = await readWeek(db, viewer, classId, query);
    return format === "xlsx" && week.rows.length > MOST_ROWS
      ? refusalOfLongTable()
      : file(week.scope, pupilsTable(week));
  }
  const scope = await requireScope(db, viewer, classId, query);
  await rebuildFirst(db, pupilIdsIn([scope]), scope.from);
  if (format === "xlsx" && (await hasMoreAttempts(db, scope, MOST_ROWS))) return refusalOfLongTable();
  return file(scope, { headings: headingsOf(...ATTEMPT_HEADINGS), batches: attemptRows(db, scope) });
}
