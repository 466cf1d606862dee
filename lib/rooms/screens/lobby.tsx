import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { BOARDS } from "@/lib/boards/list";
import type { AnyTableBoard } from "@/lib/boards/table/board";
import { ModeChoice } from "@/lib/boards/table/mode-choice";
import { RulesDialog } from "@/lib/boards/table/rules-dialog";
import { Button } from "@/lib/ui/button";
import { ChipButton, ChipLink } from "@/lib/ui/chip";
import { Dialog } from "@/lib/ui/dialog";
import { PageShell } from "@/lib/ui/page-shell";
import type { InRoom } from "./in-room";
import { Invitation } from "./invitation";
import { Members } from "./members";
import { RoomSwitches } from "./room-switches";

/** Before a game: the way in, who is here, and the host's choices. */
export function Lobby({ room }: { readonly room: InRoom }): ReactNode {
  const { view, board, me, screen, order } = room;
  const [draft, setDraft] = useState<{ board: AnyTableBoard; options: unknown } | null>(null);
  const [rulesOpen, setRulesOpen] = useState(false);
  const name = board.mode?.name ?? board.title;
  const { most } = board.game.seats(view.options);
  const ready = view.members.filter(({ present, plays }) => present && plays).length;

  function choose(): void {
    if (draft) void order({ type: "choose", game: draft.board.game.id, options: draft.options });
    setDraft(null);
  }

  return (
    <PageShell
      game={board.colour}
      title={name}
      className={screen ? "flex flex-col gap-6" : "grid grid-cols-[100%] content-start gap-x-10 gap-y-5 md:grid-cols-2"}
      chips={
        <>
          {me.host && !screen && (
            <ChipButton onClick={() => setDraft({ board, options: view.options })}>
              <SlidersHorizontal />
              <span className="max-sm:sr-only">Change the game</span>
            </ChipButton>
          )}
          {screen && <ChipLink href={`/room/${view.code}`}>Leave this screen</ChipLink>}
          <ChipButton onClick={() => setRulesOpen(true)}>Rules</ChipButton>
        </>
      }
    >
      <div className="flex flex-col gap-5">
        <Invitation room={room} />
        {me.host ? (
          <Button tone="main" size={screen ? "large" : "medium"} onClick={() => order({ type: "start" })}>
            Start the game
          </Button>
        ) : (
          <p className="text-center text-lg">
            You are <b className="font-display text-2xl text-accent">{me.name}</b>. The host will start the game.
          </p>
        )}
        {ready > most && (
          <p className="text-center text-sm text-soft">
            {name} has seats for {most}. Those who came later will watch.
          </p>
        )}
      </div>
      <div className="flex flex-col gap-5">
        <Members room={room} />
        {me.host && !screen && <RoomSwitches room={room} />}
      </div>
      <Dialog open={draft !== null} onClose={() => setDraft(null)} title="Change the game">
        {draft && (
          <>
            <ModeChoice
              boards={BOARDS}
              board={draft.board}
              onChange={(next) => setDraft({ board: next, options: next.defaults.options })}
            />
            <draft.board.OptionsForm options={draft.options} onChange={(options) => setDraft({ ...draft, options })} />
            <Button tone="main" onClick={choose}>
              Done
            </Button>
          </>
        )}
      </Dialog>
      <RulesDialog board={board} open={rulesOpen} onClose={() => setRulesOpen(false)} />
    </PageShell>
  );
}
