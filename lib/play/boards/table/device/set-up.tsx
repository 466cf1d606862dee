import { MonitorSmartphone } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { hasServer } from "@/lib/platform/site";
import { Button } from "@/lib/ui/button";
import { ChipLink } from "@/lib/ui/chip";
import { SoundSwitch } from "@/lib/ui/sound-switch";
import { Switch } from "@/lib/ui/switch";
import { ArithmeticSwitch } from "../../arithmetic-switch";
import type { AnyTableBoard } from "../board";
import { hostingLink } from "../hosting-link";
import { ModeChoice } from "../mode-choice";
import { type Choices, fitPlayers, isUntimed } from "./choices";
import { SeatsForm } from "./seats-form";

const WORDS = wordsOf("tableSetUp");

interface SetUpProps {
  /** How each of the page's modes was last set up. */
  readonly saved: ReadonlyMap<AnyTableBoard, Choices>;
  readonly first: AnyTableBoard;
  /** Called at once for what changes only the screen, and so suits a game that is under way. */
  readonly onScreenChange?: (changed: Partial<Choices>) => void;
  readonly onStart: (board: AnyTableBoard, choices: Choices) => void;
}

/** Choosing a game, its players and its options. */
export function SetUp({ saved, first, onScreenChange, onStart }: SetUpProps): ReactNode {
  const [board, setBoard] = useState(first);
  const [drafts, setDrafts] = useState(saved);
  const choices = drafts.get(board);
  const owners = choices?.owners;
  const [hasNoTimers, setHasNoTimers] = useState(false);
  useEffect(() => {
    if (owners) void isUntimed(owners).then(setHasNoTimers);
  }, [owners]);
  if (!choices) return null;
  const untimed = hasNoTimers ? board.untimed?.(choices.options) : undefined;

  const change = (changed: Partial<Choices>): void => setDrafts(new Map(drafts).set(board, { ...choices, ...changed }));
  function changeScreen(changed: Partial<Choices>): void {
    change(changed);
    if (board === first) onScreenChange?.(changed);
  }

  return (
    <div className="@container">
      <div className="grid gap-x-10 gap-y-4 @2xl:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-4">
          <ModeChoice boards={[...saved.keys()]} board={board} onChange={setBoard} />
          <SeatsForm board={board} {...choices} onChange={change} />
          {hasServer() && (
            <ChipLink href={hostingLink({ game: board.game.id, options: choices.options })} className="self-start">
              <MonitorSmartphone />
              {WORDS.separateDevices}
            </ChipLink>
          )}
        </div>
        <div className="flex min-w-0 flex-col gap-4">
          {untimed !== undefined && <p className="text-sm text-soft">{WORDS.noTimer}</p>}
          <board.OptionsForm
            options={untimed ?? choices.options}
            onChange={(options) => change({ options, players: fitPlayers(board, options, choices.players) })}
          />
          {board.hasArithmetic && (
            <ArithmeticSwitch
              checked={choices.ownArithmetic}
              onChange={(ownArithmetic) => changeScreen({ ownArithmetic })}
            />
          )}
          {board.presents && (
            <Switch
              label={WORDS.presenter}
              note={WORDS.presenterNote}
              checked={choices.presenting}
              onChange={(presenting) => changeScreen({ presenting })}
            />
          )}
          <SoundSwitch />
        </div>
      </div>
      <div className="sticky bottom-0 mt-2 -mb-3 flex justify-center bg-paper pt-2 pb-4">
        <Button tone="main" className="w-full max-w-md" onClick={() => onStart(board, choices)}>
          {WORDS.start}
        </Button>
      </div>
    </div>
  );
}
