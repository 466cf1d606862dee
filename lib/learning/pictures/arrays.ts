/** A fact of the tables as an array, split into facts that are easier for this player. A quotient lacks a side. */

import type { Knowledge } from "../model/knowledge";
import { factAt, type NumberFact } from "../skills/facts";
import { type Caption, soItIs } from "./caption";
import type { Band, DotArray } from "./drawings";
import type { Picture, Step } from "./picture";
import { writtenSum } from "./written";

export type Knows = (fact: NumberFact) => Knowledge;

/** `rows` of `columns`, as `first` rows and the rest. A `first` of more than `rows` has one too many. */
export interface Split {
  readonly rows: number;
  readonly columns: number;
  readonly first: number;
}

/** How hard a part is to work out, on a scale of our own. It only ranks the splits of one array. */
function effortOf(rows: number, columns: number, knows: Knows): number {
  if (rows === 1) return 0;
  const knowledge = rows > 12 || columns > 12 ? "unseen" : knows(factAt("tables", rows, columns));
  if (knowledge === "known") return rows === 5 || rows === 10 ? 0.4 : 0.5;
  if (knowledge === "weak") return 6;
  if (rows === 10) return 0.6;
  return rows === 2 || rows === 5 ? 1 : 2 + (rows * columns) / 100;
}

/** The ways to split the rows of any of these arrays, easiest first. An array listed earlier wins a near tie. */
export function splitsOf(arrays: readonly (readonly [rows: number, columns: number])[], knows: Knows): Split[] {
  const ranked = arrays.flatMap(([rows, columns], order) => {
    const firsts = Array.from({ length: rows - 1 }, (_, at) => at + 1).filter((first) => 2 * first >= rows);
    return [...firsts, ...(rows === 9 ? [10] : [])].map((first) => {
      const rest = rows - first;
      // A double is worked out once. Taking a row away is harder than adding one.
      const restEffort = rest === first ? 0.3 : rest < 0 ? 0.5 : effortOf(rest, columns, knows);
      return { rows, columns, first, effort: effortOf(first, columns, knows) + restEffort + 0.25 * order };
    });
  });
  return ranked.sort((one, other) => one.effort - other.effort);
}

const fact = (rows: number, columns: number): string => `${rows} × ${columns} = ${rows * columns}`;

export function productArray(left: number, right: number, { rows, columns, first }: Split, knows: Knows): Picture {
  const [sum, answer, rest] = [writtenSum(left, "*", right), left * right, rows - first];
  const drawn = (bands: readonly Band[], note?: string, side = rows): DotArray => ({
    kind: "array",
    columns,
    rows: Math.max(rows, first),
    bands,
    side,
    note,
  });
  const here: Step = {
    caption: rows === left ? { code: "inRows", rows, columns } : { code: "turnedRows", rows, columns },
    drawing: drawn([{ rows, look: "first" }]),
  };
  const firstBand: Band = { rows: first, look: "first", label: fact(first, columns) };
  const isKnown = first > 1 && knows(factAt("tables", first, columns)) === "known";
  const [start, bands, working]: [Step, Band[], string] =
    rest < 0
      ? [
          { caption: { code: "tenRows", made: 10 * columns }, drawing: drawn([firstBand], undefined, first) },
          [
            { rows, look: "first" },
            { rows: 1, look: "taken", label: fact(1, columns) },
          ],
          `${first * columns} − ${columns}`,
        ]
      : [
          {
            caption: isKnown
              ? { code: "knownRows", rows: first, columns, made: first * columns }
              : { code: "firstRows", rows: first, columns, made: first * columns },
            drawing: drawn([firstBand, { rows: rest, look: "second" }]),
          },
          [firstBand, { rows: rest, look: "second", label: fact(rest, columns) }],
          `${first * columns} + ${rest * columns}`,
        ];
  const question: Caption =
    rest < 0 ? { code: "oneTooMany", columns } : { code: "moreRows", rows: rest, made: rest * columns };
  return {
    steps: [here, start, { caption: question, drawing: drawn(bands, `${working} = ?`) }],
    end: { caption: soItIs(sum, answer), drawing: drawn(bands, `${working} = ${answer}`) },
  };
}

/** The rows are the answer, and `first` is fewer than they are. */
export function quotientArray({ rows, columns, first }: Split): Picture {
  const [total, rest] = [rows * columns, rows - first];
  const drawn = (bands: readonly Band[], note: string, side: number | null = null): DotArray => ({
    kind: "array",
    columns,
    rows,
    bands,
    side,
    note,
  });
  const firstBand: Band = { rows: first, look: "first", label: fact(first, columns) };
  const bands: Band[] = [firstBand, { rows: rest, look: "second", label: fact(rest, columns) }];
  const missing = `? × ${columns} = ${total}`;
  return {
    steps: [
      { caption: { code: "howManyRows", columns, total }, drawing: drawn([{ rows, look: "covered" }], missing) },
      {
        caption: { code: "uncover", rows: first, columns, used: first * columns, rest: rest * columns },
        drawing: drawn([firstBand, { rows: rest, look: "covered" }], missing),
      },
      { caption: { code: "uncoverRest", rows: rest, rest: rest * columns }, drawing: drawn(bands, missing) },
    ],
    end: { caption: soItIs(writtenSum(total, "/", columns), rows), drawing: drawn(bands, fact(rows, columns), rows) },
  };
}
