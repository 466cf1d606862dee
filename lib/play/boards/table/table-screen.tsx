import { CircleHelp, Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { NewMonsters } from "@/lib/play/monsters/new-monsters";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { Empty } from "@/lib/ui/empty";
import { GameScreen } from "@/lib/ui/game-screen";
import { Later } from "@/lib/ui/later";
import { Paused } from "@/lib/ui/paused";
import type { AnyTableBoard, BoardProps } from "./board";
import { RulesDialog } from "./rules-dialog";

const WORDS = wordsOf("tableScreen");

interface TableScreenProps {
  readonly board: AnyTableBoard;
  /** Tells one game from the next, so that a new game starts with a clean board. */
  readonly gameId: string;
  readonly table: BoardProps<unknown, unknown>;
  /** The first chip in the top bar: the options at a device, the room's code in a room. */
  readonly chip: ReactNode;
  readonly rulesOpen: boolean;
  readonly onRules: (open: boolean) => void;
  /** Only for whoever runs the game. */
  readonly onPause: ((paused: boolean) => void) | null;
  /** Notices above the board, and dialogs. */
  readonly children?: ReactNode;
}

/** A board with its top bar, its rules and its pause, wherever the game is held. */
export function TableScreen(props: TableScreenProps): ReactNode {
  const { board, gameId, table, chip, rulesOpen, onRules, onPause, children } = props;
  const { status, clock } = table.view;
  const paused = clock.pausedAt !== null;
  const shared = table.occupants.filter(({ mine }) => mine).length > 1;
  const pause = !status.over && (board.presents || paused) ? onPause : null;

  return (
    <GameScreen
      game={board.family}
      title={board.title}
      className="flex flex-col gap-2"
      chips={
        <>
          {chip}
          {pause && (
            <ChipButton aria-label={WORDS.pause} aria-pressed={paused} onClick={() => pause(!paused)}>
              <Pause />
            </ChipButton>
          )}
          <ChipButton aria-haspopup="dialog" onClick={() => onRules(true)}>
            <CircleHelp className="sm:hidden" />
            <span className="max-sm:sr-only">{WORDS.rules}</span>
          </ChipButton>
        </>
      }
    >
      {children}
      {/* Hidden, so that a pause is not extra thinking time; still there, so that nothing half done is lost. */}
      <div hidden={paused} className="min-h-0 flex-1">
        <Paused value={paused}>
          <Later>
            <board.Board key={gameId} {...table} />
          </Later>
        </Paused>
      </div>
      {paused && (
        <Empty
          title={WORDS.paused}
          mood="thinking"
          action={
            pause && (
              <Button autoFocus tone="main" onClick={() => pause(false)}>
                <Play className="fill-current" />
                {WORDS.carryOn}
              </Button>
            )
          }
        >
          {WORDS.clockStopped}
        </Empty>
      )}
      {table.occupants.map(
        ({ name, collector }, seat) =>
          collector !== undefined && (
            <NewMonsters
              key={seat}
              playerId={collector}
              monsters={board.monsters}
              feats={board.feats(table.view.game, seat)}
              finder={shared ? name : undefined}
            />
          ),
      )}
      <RulesDialog board={board} open={rulesOpen} onClose={() => onRules(false)} />
    </GameScreen>
  );
}
