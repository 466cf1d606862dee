import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";
import { Dialog } from "@/lib/ui/dialog";
import type { AnyTableBoard } from "./board";

const WORDS = wordsOf("tableScreen");

interface RulesDialogProps {
  readonly board: AnyTableBoard;
  readonly open: boolean;
  readonly onClose: () => void;
}

export function RulesDialog({ board, open, onClose }: RulesDialogProps): ReactNode {
  return (
    <Dialog open={open} onClose={onClose} title={WORDS.howToPlay({ game: board.mode?.name ?? board.title })} wide>
      <board.Guide />
      <Button tone="main" className="sm:self-center" onClick={onClose}>
        {WORDS.gotIt}
      </Button>
    </Dialog>
  );
}
