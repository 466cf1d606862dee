import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, startTransition, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { freshRandom } from "@/lib/play/device/chance";
import { Referee } from "@/lib/play/device/referee";
import { useOpened } from "@/lib/play/device/use-opened";
import { loadKnown } from "@/lib/play/players/use-known";
import { ChipButton } from "@/lib/ui/chip";
import { Dialog } from "@/lib/ui/dialog";
import { PageShell } from "@/lib/ui/page-shell";
import { useQuestion } from "@/lib/ui/question";
import { Dealing } from "../dealing";
import type { AnyTableBoard } from "./board";
import { type Choices, isUntimed, loadChoices, loadLastMode, saveChoices } from "./device/choices";
import { DeviceGame } from "./device/device-game";
import { ownersToDeal, storedOwners } from "./device/owners";
import { SetUp } from "./device/set-up";

const WORDS = wordsOf("tableSetUp");

type Boards = readonly [AnyTableBoard, ...AnyTableBoard[]];

interface Table {
  readonly saved: ReadonlyMap<AnyTableBoard, Choices>;
  readonly board: AnyTableBoard;
  /** Null until a game has been set up. */
  readonly referee: Referee | null;
}

interface DeviceTableProps {
  /** One game, which starts at once on its defaults; or the modes of one, which start with a choice. */
  readonly boards: Boards;
  /** Other ways to play, shown with that choice. */
  readonly children?: ReactNode;
}

/** A whole page on which a game is played at one device. */
export function DeviceTable({ boards, children }: DeviceTableProps): ReactNode {
  const [open] = useState(() => () => openTable(boards));
  const opened = useOpened(open);
  const [changed, setTable] = useState<Table | null>(null);
  const [optionsOpen, setOptionsOpen] = useState(false);
  const [question, ask] = useQuestion();
  const table = changed ?? opened;
  const choices = table?.saved.get(table.board);
  if (!table || !choices) return <Dealing game={boards[0].family} title={boards[0].title} />;
  const { saved, board, referee } = table;

  async function start(next: AnyTableBoard, wanted: Choices): Promise<void> {
    referee?.leave();
    const alone = next.game.seats(wanted.options).most === 1;
    const chosen = { ...wanted, owners: ownersToDeal(wanted.players, wanted.owners, await loadKnown(), alone) };
    const dealt = await deal(next, chosen);
    startTransition(() => {
      setTable({ saved: new Map(saved).set(next, chosen), board: next, referee: dealt });
      setOptionsOpen(false);
    });
  }

  function startInstead(next: AnyTableBoard, wanted: Choices): void {
    const onYes = (): void => void start(next, wanted);
    if (!referee || !isUnderWay(board, referee)) onYes();
    else ask({ ...WORDS.leave, onYes });
  }

  const changeScreen = (screen: Partial<Choices>): void => {
    setTable({ ...table, saved: new Map(saved).set(board, { ...choices, ...screen }) });
    void saveChoices(board, { ...choices, ...screen });
  };

  if (!referee) {
    return (
      <PageShell game={board.family} title={WORDS.together({ game: board.title })} className="flex flex-col gap-4">
        {children}
        <SetUp saved={saved} first={board} onStart={start} />
      </PageShell>
    );
  }
  return (
    <DeviceGame
      {...{ board, referee, choices, optionsOpen }}
      chip={(label) => (
        <ChipButton aria-haspopup="dialog" onClick={() => setOptionsOpen(true)}>
          <SlidersHorizontal role="img" aria-label={WORDS.options} />
          <span className="max-[30rem]:sr-only">{label}</span>
        </ChipButton>
      )}
      onAgain={() => void start(board, choices)}
    >
      <Dialog open={optionsOpen} onClose={() => setOptionsOpen(false)} title={WORDS.newGame} wide={boards.length > 1}>
        <SetUp saved={saved} first={board} onScreenChange={changeScreen} onStart={startInstead} />
      </Dialog>
      {question}
    </DeviceGame>
  );
}

/** Whether a person has made a move in a game that is not over. */
function isUnderWay({ game }: AnyTableBoard, { held }: Referee): boolean {
  const { played } = held.snapshot();
  if (!played || game.status(played.state).over) return false;
  return played.record.events.some((event) => event.kind === "move" && !played.state.players[event.seat]?.computer);
}

async function openTable(boards: Boards): Promise<Table> {
  const saved = new Map(await Promise.all(boards.map(async (board) => [board, await loadChoices(board)] as const)));
  const board = (await loadLastMode(boards)) ?? boards[0];
  const referee = new Referee(board.game, board.think);
  const left = await referee.held.lastOpen();
  if (left) {
    const [choices, owners] = [saved.get(board), await storedOwners(left.record.id).catch(() => [])];
    if (choices) saved.set(board, { ...choices, owners });
    await referee.held.open(left);
    return { saved, board, referee };
  }
  const choices = boards.length === 1 && saved.get(board);
  return { saved, board, referee: choices ? await deal(board, choices) : null };
}

async function deal(board: AnyTableBoard, choices: Choices): Promise<Referee> {
  const referee = new Referee(board.game, board.think);
  await saveChoices(board, choices);
  const options = ((await isUntimed(choices.owners)) && board.untimed?.(choices.options)) || choices.options;
  const { players, owners } = choices;
  const setup = (await board.deal?.(options, players)) ?? board.game.deal(options, players, freshRandom());
  await referee.held.begin(setup, owners);
  return referee;
}
