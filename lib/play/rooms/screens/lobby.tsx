import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import type { AnyTableBoard } from "@/lib/play/boards/table/board";
import { newestBoards } from "@/lib/play/boards/table/find-board";
import { ModeChoice } from "@/lib/play/boards/table/mode-choice";
import { RulesDialog } from "@/lib/play/boards/table/rules-dialog";
import { getGameOfMode, modeWords } from "@/lib/play/list";
import { Portrait } from "@/lib/play/own-monster/portrait";
import { Button } from "@/lib/ui/button";
import { ChipButton, ChipLink } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { Dialog } from "@/lib/ui/dialog";
import { Monster } from "@/lib/ui/monster";
import { Problem } from "@/lib/ui/problem";
import { TopBar } from "@/lib/ui/top-bar";
import { TryAgain } from "@/lib/ui/try-again";
import { memberName } from "../member-names";
import { Stalled } from "./hold-up";
import type { InRoom } from "./in-room";
import { Invitation } from "./invitation";
import { Members } from "./members";
import { RoomSwitches } from "./room-switches";
import { EVERY_GAME, useBoards } from "./use-boards";

const WORDS = wordsOf("roomLobby");
const ROOM = wordsOf("roomScreen");

/** Before a game: the way in, who is here, and the host's choices. */
export function Lobby({ room }: { readonly room: InRoom }): ReactNode {
  const { view, board, FirstTurn, me, screen, arranges, order } = room;
  const [rulesOpen, setRulesOpen] = useState(false);
  const [learning, setLearning] = useState(false);
  if (learning && FirstTurn) return <FirstTurn onDone={() => setLearning(false)} />;

  const { name, short = name } = modeWords(view.game);
  const most = board?.game.seats(view.options).most ?? Number.POSITIVE_INFINITY;
  const ready = view.members.filter(({ present, plays }) => present && plays).length;
  // A class finds its game on its home pages.
  const invites = screen || !view.inClass;

  return (
    <div
      data-game={getGameOfMode(view.game)?.family}
      className={classNames("gutters mx-auto flex min-h-dvh flex-col gap-3", !screen && "max-w-6xl")}
    >
      <TopBar
        title={short}
        chips={
          <>
            {arranges && view.kind !== "table" && <ChangeGame room={room} />}
            {view.classPage && <ChipLink href={view.classPage}>{ROOM.backToClass}</ChipLink>}
            {screen && <ChipLink href={`/room/${view.code}`}>{ROOM.leaveScreen}</ChipLink>}
            <ChipButton disabled={!board} onClick={() => setRulesOpen(true)}>
              {WORDS.rules}
            </ChipButton>
          </>
        }
      />
      <main
        className={classNames(
          "grid flex-1 grid-cols-[100%] gap-x-8 gap-y-5 pb-4",
          screen ? "content-center" : "content-start",
          invites ? "md:grid-cols-2" : "md:grid-cols-[18rem_minmax(0,1fr)]",
        )}
      >
        <div className="flex flex-col gap-5">
          {invites ? (
            <Invitation room={room} />
          ) : me.plays && me.monster ? (
            <Portrait look={me.monster} mood="hungry" className="mx-auto w-32 md:w-52" />
          ) : (
            <Monster mood="hungry" label={null} className="mx-auto w-28 md:w-44" />
          )}
          {!screen && (!me.host || me.plays) && (
            <p className="text-center text-lg">
              {WORDS.youAre({
                name: memberName(me.name),
                b: (words) => <b className="font-display text-2xl text-accent">{words}</b>,
              })}{" "}
              {!me.host && room.whenStalled.length === 0 && (view.inClass ? WORDS.teacherStarts : WORDS.hostStarts)}
            </p>
          )}
          <Stalled room={room} />
          {!me.host && !screen && (
            <Button className="self-center" disabled={!board} onClick={() => setLearning(true)}>
              {WORDS.tryTurn}
            </Button>
          )}
          {me.host && (
            <Button tone="main" size={screen ? "large" : "medium"} onClick={() => order({ type: "start" })}>
              {WORDS.start}
            </Button>
          )}
          {ready > most && (
            <p className="text-center text-sm text-soft">{WORDS.tooMany({ game: short, seats: most })}</p>
          )}
          {arranges && <RoomSwitches room={room} />}
        </div>
        <Members room={room} />
      </main>
      {board && <RulesDialog board={board} open={rulesOpen} onClose={() => setRulesOpen(false)} />}
    </div>
  );
}

/** The host's chip for choosing among the games that suit the room, and their options. */
function ChangeGame({ room: { view, board, order } }: { readonly room: InRoom }): ReactNode {
  const [draft, setDraft] = useState<{ board: AnyTableBoard; options: unknown } | null>(null);
  // Scripts that load together wait for each other's words, so the room's own game comes alone, and first.
  const { boards, failed } = useBoards(board && EVERY_GAME);
  const modes = newestBoards(boards.flatMap(({ tables }) => tables));

  async function choose(): Promise<void> {
    setDraft(null);
    if (draft) await order({ type: "choose", game: draft.board.game.id, options: draft.options });
  }

  return (
    <>
      <ChipButton
        aria-haspopup="dialog"
        disabled={!board}
        onClick={() => board && setDraft({ board, options: view.options })}
      >
        <SlidersHorizontal />
        <span className="max-sm:sr-only">{WORDS.changeGame}</span>
      </ChipButton>
      <Dialog open={draft !== null} onClose={() => setDraft(null)} title={WORDS.changeGame}>
        {draft && (
          <>
            <ModeChoice
              boards={modes.filter(({ game }) => modeWords(game.id).wholeClass || view.kind !== "whole-class")}
              board={draft.board}
              onChange={(next) => setDraft({ board: next, options: next.defaults.options })}
            />
            <Problem>{failed && WORDS.gamesMissing}</Problem>
            {failed && <TryAgain />}
            <draft.board.OptionsForm
              inRoom
              options={draft.options}
              onChange={(options) => setDraft({ ...draft, options })}
            />
            <Button tone="main" onClick={choose}>
              {WORDS.done}
            </Button>
          </>
        )}
      </Dialog>
    </>
  );
}
