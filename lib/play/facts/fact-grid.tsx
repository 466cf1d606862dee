import { type KeyboardEvent, memo, type ReactNode, useState } from "react";
import type { Knowledge } from "@/lib/learning/model/knowledge";
import { CHART_NUMBERS, type Chart, factAt, type NumberFact } from "@/lib/learning/skills/facts";
import { printExpression, SYMBOLS } from "@/lib/math/print";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { classNames } from "@/lib/ui/class-names";
import type { ChartKnowledge } from "./chart-knowledge";

const WORDS = wordsOf("factCharts");

/** What a child is told of a fact. A weak one looks like any other that is on its way. */
type Square = "known" | "on-the-way" | "not-met";

/** One square: its sum, the way round that the grid has it. */
export interface GridFact {
  readonly fact: NumberFact;
  readonly sum: { readonly left: number; readonly operator: "+" | "*"; readonly right: number };
  readonly answer: number;
  readonly knowledge: Knowledge;
}

const SQUARES: Readonly<Record<Knowledge, Square>> = {
  known: "known",
  learning: "on-the-way",
  weak: "on-the-way",
  unseen: "not-met",
};

const LOOKS: Readonly<Record<Square, string>> = {
  known: "border-good bg-good text-surface",
  "on-the-way": "border-good bg-good-tint",
  "not-met": "border-soft/35 bg-surface",
};

const OPERATORS = { addition: "+", tables: "*" } as const;

/** Rows down, and columns across. */
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface FactGridProps {
  readonly chart: Chart;
  readonly knowledge: ChartKnowledge;
  readonly onOpen: (opened: GridFact) => void;
}

/** An addition or multiplication square. It is one stop for the Tab key, and the arrows move within it. */
export function FactGrid({ chart, knowledge, onOpen }: FactGridProps): ReactNode {
  const numbers = CHART_NUMBERS[chart];
  const [current, setCurrent] = useState({ row: 0, column: 0 });

  function move(event: KeyboardEvent<HTMLTableElement>): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    // The first row and column are headings, and hold no button.
    const row = event.currentTarget.rows[1 + current.row + arrow[0]];
    row?.cells[1 + current.column + arrow[1]]?.querySelector("button")?.focus();
  }

  return (
    <div className="@container">
      <table
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a table that the arrows move in
        role="grid"
        dir="ltr"
        aria-label={WORDS.charts[chart]}
        onKeyDown={move}
        className="w-full table-fixed text-center font-display font-semibold text-[length:max(13px,3.7cqw)] leading-none"
      >
        <thead>
          <tr className="h-[1.8em]">
            <td className="text-[1.3em] text-accent">{maths(SYMBOLS[OPERATORS[chart]])}</td>
            {numbers.map((right) => (
              <th key={right} scope="col" className="font-semibold">
                {maths(right)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {numbers.map((left, row) => (
            <FactRow
              key={left}
              {...{ chart, knowledge, onOpen, left, row }}
              tabStop={row === current.row ? current.column : null}
              onFocus={setCurrent}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface FactRowProps extends FactGridProps {
  readonly left: number;
  readonly row: number;
  /** The column that the Tab key stops at, if that is in this row. */
  readonly tabStop: number | null;
  readonly onFocus: (at: { row: number; column: number }) => void;
}

/** Memoised, so that a tap renders only the rows that the focus leaves and enters. */
const FactRow = memo(function FactRow(props: FactRowProps): ReactNode {
  const { chart, knowledge, left, row, tabStop, onFocus, onOpen } = props;
  const operator = OPERATORS[chart];

  function gridFact(right: number): GridFact {
    const fact = factAt(chart, left, right);
    const answer = operator === "+" ? left + right : left * right;
    return { fact, sum: { left, operator, right }, answer, knowledge: knowledge.get(fact) ?? "unseen" };
  }

  return (
    <tr>
      <th scope="row" className="font-semibold">
        {maths(left)}
      </th>
      {CHART_NUMBERS[chart].map(gridFact).map((each, column) => {
        const square = SQUARES[each.knowledge];
        return (
          <td key={each.sum.right} className="p-0">
            <button
              type="button"
              aria-label={WORDS.square[square]({ sum: sumInSight(each) })}
              tabIndex={column === tabStop ? 0 : -1}
              onFocus={() => onFocus({ row, column })}
              onClick={() => onOpen(each)}
              className="block h-[max(32px,min(8.2cqw,5vh))] w-full rounded-lg p-[0.3cqw] outline-offset-0! hover:bg-accent focus-visible:relative"
            >
              <SquareFace square={square}>{maths(each.answer)}</SquareFace>
            </button>
          </td>
        );
      })}
    </tr>
  );
});

/** Only a known fact gives its answer, so that a practice of any other is the child's own work. */
export function sumInSight({ sum, answer, knowledge }: GridFact): string {
  return knowledge === "known" ? `${printExpression(sum)} = ${answer}` : printExpression(sum);
}

/** Told apart by more than colour: the answer, a dot, or nothing. */
function SquareFace({ square, children }: { readonly square: Square; readonly children: ReactNode }): ReactNode {
  return (
    <span className={classNames("flex size-full items-center justify-center rounded-[0.4em] border", LOOKS[square])}>
      {square === "known" && children}
      {square === "on-the-way" && <span className="rounded-full border-[0.25em] border-good" />}
    </span>
  );
}

export function GridKey(): ReactNode {
  return (
    <ul aria-label={WORDS.key} className="flex flex-wrap gap-x-4 gap-y-1 text-sm">
      {(["known", "on-the-way", "not-met"] as const).map((square) => (
        <li key={square} className="flex items-center gap-1.5">
          <span aria-hidden className="size-6 font-display font-semibold">
            <SquareFace square={square}>{maths(7)}</SquareFace>
          </span>
          {WORDS.squares[square]}
        </li>
      ))}
    </ul>
  );
}
