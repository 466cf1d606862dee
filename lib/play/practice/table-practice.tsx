import { type ReactNode, useState, useSyncExternalStore } from "react";
import type { Player } from "@/lib/games/game";
import type { TableSetup } from "@/lib/games/table/rules";
import { wordsOf } from "@/lib/platform/language/words";
import type { AnyTableBoard, TableBoard } from "@/lib/play/boards/table/board";
import type { Choices } from "@/lib/play/boards/table/device/choices";
import { DeviceGame } from "@/lib/play/boards/table/device/device-game";
import { usualOwners } from "@/lib/play/boards/table/device/owners";
import { WayOn } from "@/lib/play/boards/table/result";
import { freshRandom } from "@/lib/play/device/chance";
import { Referee } from "@/lib/play/device/referee";
import { Button } from "@/lib/ui/button";
import { Confetti } from "@/lib/ui/confetti";
import { Dialog } from "@/lib/ui/dialog";
import { useLasted } from "@/lib/ui/use-lasted";
import { countingGoes } from "./goes";
import { track } from "./track";
import type { PracticeScreen, Tracker } from "./tracker";

const WORDS = wordsOf("practiceBreak");

/** Milliseconds for the last turn of a piece to be seen, before the way on is offered. */
const LAST_LOOK = 900;

/**
 * Plays a practice as one table game after another, apart from any that the player has open for fun. `dealOwn`
 * replaces the usual deal. The last game's result stays on show, with nothing more to play.
 */
export async function openTablePractice<Options, Setup extends TableSetup>(
  tracker: Tracker,
  board: TableBoard<Options, Setup, unknown, unknown, unknown>,
  options: Options,
  dealOwn: ((options: Options, players: readonly Player[]) => Promise<Setup>) | undefined = board.deal,
): Promise<PracticeScreen> {
  const { game, think, defaults } = board;
  const { players } = defaults;
  const choices = { options, players, owners: usualOwners(players), ownArithmetic: false, presenting: false };
  const referee = new Referee(game, think, tracker.purpose);
  const { held } = referee;
  const goesIn = countingGoes(game);
  track(held, tracker, (played) => {
    const { over } = game.status(played.state);
    return { goes: goesIn(played), over, counts: over };
  });

  async function deal(): Promise<void> {
    const setup = (await dealOwn?.(options, players)) ?? game.deal(options, players, freshRandom());
    return held.begin(setup, choices.owners);
  }

  const left = await held.lastOpen();
  if (left) await held.open(left);
  if ((!left || game.status(left.state).over) && !tracker.isDone()) await deal();

  return ({ onFinish }) => <TablePractice {...{ tracker, board, referee, choices, onFinish }} onAgain={deal} />;
}

interface TablePracticeProps {
  readonly tracker: Tracker;
  readonly board: AnyTableBoard;
  readonly referee: Referee;
  readonly choices: Choices;
  readonly onAgain: () => Promise<void>;
  readonly onFinish: () => void;
}

/** A piece that is done before its game is offers the way on, but nobody is made to leave a game. */
function TablePractice({ tracker, board, referee, choices, onAgain, onFinish }: TablePracticeProps): ReactNode {
  const { played } = useSyncExternalStore(referee.held.subscribe, referee.held.snapshot);
  const [playsOn, setPlaysOn] = useState(false);
  const done = tracker.isDone();
  const mayLeave = tracker.isPiece && done && played !== null && !board.game.status(played.state).over;
  const offered = useLasted(LAST_LOOK, mayLeave, { atFirst: true }) && mayLeave && !playsOn;

  async function leave(): Promise<void> {
    // Left running, it would look to a teacher as if the player were stuck. Set work is come back to.
    if (!tracker.isSetWork) await referee.held.add({ kind: "table", change: { type: "pause" } });
    onFinish();
  }

  const wayOn = tracker.isPiece && done && (
    <Button autoFocus tone="main" onClick={onFinish}>
      {tracker.finishLabel}
    </Button>
  );
  return (
    <WayOn value={tracker.isPiece ? wayOn : null}>
      <DeviceGame
        {...{ board, referee, choices }}
        optionsOpen={offered}
        withoutHints={!tracker.hints}
        chip={() => tracker.chip()}
        onAgain={done ? null : () => void onAgain()}
      >
        {tracker.heading()}
        {done && !tracker.isPiece && <Confetti />}
        <Dialog open={offered} onClose={() => setPlaysOn(true)} title={WORDS.title}>
          <p data-read="">{tracker.isSetWork ? WORDS.waits : WORDS.enough}</p>
          <div className="flex flex-col gap-4">
            <Button data-autofocus tone="main" size="large" onClick={() => void leave()}>
              {tracker.finishLabel}
            </Button>
            <Button onClick={() => setPlaysOn(true)}>{WORDS.playOn}</Button>
          </div>
        </Dialog>
      </DeviceGame>
    </WayOn>
  );
}
