"use client";

import { type ReactNode, useState } from "react";
import { classAddress } from "@/lib/people/classes/pages";
import { ActionForm } from "@/lib/people/classes/screens/action-form";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import type { Outcome } from "@/lib/platform/refused";
import { BOARDS } from "@/lib/play/all-boards";
import type { AnyTableBoard } from "@/lib/play/boards/table/board";
import { ModeChoice } from "@/lib/play/boards/table/mode-choice";
import { modeWords } from "@/lib/play/list";
import type { ListedPupil } from "@/lib/play/rooms/listed-pupils";
import { ChipButton } from "@/lib/ui/chip";
import { Choice } from "@/lib/ui/choice";
import { classNames } from "@/lib/ui/class-names";
import { Panel } from "@/lib/ui/panel";
import { usePages } from "@/lib/ui/use-pages";
import type { NewClassGame } from "../inputs";
import { LARGEST_TABLE, USUAL_TABLE } from "../protocol";

const WORDS = wordsOf("classGameSetUp");

const FORMS = ["together", "tables"] as const;

const FOR_ONE_CARD = BOARDS.filter(({ game }) => modeWords(game.id).wholeClass);
const usualBoard = (): AnyTableBoard =>
  FOR_ONE_CARD.reduce((usual, board) => (modeWords(board.game.id).wholeClass === "usual" ? board : usual));
const fresh = (board: AnyTableBoard): { board: AnyTableBoard; options: unknown } => ({
  board,
  options: board.defaults.options,
});

interface SetUpProps {
  readonly classId: string;
  readonly pupils: readonly Omit<ListedPupil, "level">[];
  readonly start: (input: NewClassGame) => Promise<Outcome<string[]>>;
}

export function SetUp({ classId, pupils, start }: SetUpProps): ReactNode {
  const [atTables, setAtTables] = useState(false);
  const [{ board, options }, setGame] = useState(() => fresh(usualBoard()));
  const [tables, setTables] = useState<Tables>({ size: USUAL_TABLE, by: "chance", absent: [] });
  const [optionsOpen, setOptionsOpen] = useState(false);

  function changeForm(form: "together" | "tables"): void {
    setAtTables(form === "tables");
    if (form === "tables") setGame(fresh(BOARDS[0] ?? board));
    else if (!FOR_ONE_CARD.includes(board)) setGame(fresh(usualBoard()));
  }

  const hasMore = atTables || optionsOpen;
  return (
    <Panel data-game={board.family} className={hasMore ? undefined : "lg:max-w-1/2"}>
      <ActionForm
        action={start}
        input={{ classId, game: board.game.id, options, tables: atTables ? tables : null }}
        submit={atTables ? WORDS.dealTables : WORDS.open}
        leaveFor={([code]) => (atTables ? classAddress(classId, "play") : `/room/${code}/screen`)}
      >
        <div className={classNames("grid grid-cols-1 gap-x-8 gap-y-4", hasMore && "lg:grid-cols-2")}>
          <div className="flex flex-col gap-4">
            <h2 className="text-2xl">{WORDS.heading}</h2>
            <Choice
              legend={WORDS.how}
              options={FORMS.map((value) => ({ value, ...WORDS.forms[value] }))}
              value={atTables ? "tables" : "together"}
              onChange={changeForm}
            />
            <ModeChoice
              boards={atTables ? BOARDS : FOR_ONE_CARD}
              board={board}
              onChange={(next) => setGame(fresh(next))}
            />
            <ChipButton className="self-start" aria-expanded={optionsOpen} onClick={() => setOptionsOpen(!optionsOpen)}>
              {WORDS.options}
            </ChipButton>
          </div>
          <div className="flex flex-col gap-4 empty:hidden">
            {optionsOpen && (
              <board.OptionsForm inRoom options={options} onChange={(next) => setGame({ board, options: next })} />
            )}
            {atTables && (
              <TableChoices
                pupils={pupils}
                most={board.game.seats(options).most}
                tables={tables}
                onChange={setTables}
              />
            )}
          </div>
        </div>
        <p className="text-sm text-soft">{WORDS.willAppear}</p>
      </ActionForm>
    </Panel>
  );
}

type Tables = NonNullable<NewClassGame["tables"]>;

const WAYS = ["chance", "level"] as const;

interface TableChoicesProps {
  readonly pupils: readonly Omit<ListedPupil, "level">[];
  /** The seats that the game has. */
  readonly most: number;
  readonly tables: Tables;
  readonly onChange: (tables: Tables) => void;
}

function TableChoices({ pupils, most, tables, onChange }: TableChoicesProps): ReactNode {
  const { size, by, absent } = tables;
  const [shown, pager] = usePages(pupils, { nameOf: ({ name }) => name });
  const sizes = Array.from({ length: Math.min(most, LARGEST_TABLE) - 1 }, (_, index) => index + 2);
  const toggle = (id: string): void =>
    onChange({ ...tables, absent: absent.includes(id) ? absent.filter((other) => other !== id) : [...absent, id] });
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-[auto_1fr]">
        <Choice
          legend={WORDS.dealThem}
          options={WAYS.map((value) => ({ value, label: WORDS.ways[value] }))}
          value={by}
          onChange={(way) => onChange({ ...tables, by: way })}
        />
        {sizes.length > 1 && (
          <Choice
            legend={WORDS.mostAtTable}
            options={sizes.map((value) => ({ value, label: maths(value) }))}
            value={Math.min(size, most)}
            onChange={(chosen) => onChange({ ...tables, size: chosen })}
          />
        )}
      </div>
      <fieldset className="min-w-0">
        <legend className="mb-1.5 font-medium text-sm text-soft">{WORDS.whoIsAway}</legend>
        {pager}
        <div className="flex flex-wrap gap-1.5">
          {shown.map(({ id, name }) => (
            <ChipButton
              key={id}
              aria-pressed={absent.includes(id)}
              className="max-w-full aria-pressed:line-through"
              onClick={() => toggle(id)}
            >
              <bdi className="truncate">{name}</bdi>
            </ChipButton>
          ))}
        </div>
      </fieldset>
    </>
  );
}
