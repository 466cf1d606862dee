import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Choice } from "@/lib/ui/choice";
import type { AnyTableBoard } from "./board";

const WORDS = wordsOf("tableScreen");

interface ModeChoiceProps {
  readonly boards: readonly AnyTableBoard[];
  readonly board: AnyTableBoard;
  readonly onChange: (board: AnyTableBoard) => void;
}

export function ModeChoice({ boards, board, onChange }: ModeChoiceProps): ReactNode {
  if (boards.length < 2) return null;
  return (
    <div className="flex flex-col gap-2">
      <Choice
        legend={WORDS.whichGame}
        options={boards.map(({ mode, title }, value) => ({ value, label: mode?.name ?? title }))}
        value={boards.indexOf(board)}
        onChange={(index) => onChange(boards[index] ?? board)}
      />
      {board.mode && <p className="text-sm">{board.mode.aim}</p>}
    </div>
  );
}
