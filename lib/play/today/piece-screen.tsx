import { type ReactNode, useEffect, useState } from "react";
import { getStop } from "@/lib/learning/path/stops";
import type { Session } from "@/lib/learning/session/plan";
import { wordsOf } from "@/lib/platform/language/words";
import { isNewTo } from "@/lib/play/boards/first-turn/after-first-turn";
import type { Boards } from "@/lib/play/descriptor";
import { isDone, loadAssignments } from "@/lib/play/device/assignments";
import { useOpened } from "@/lib/play/device/use-opened";
import { Lesson } from "@/lib/play/lessons/lesson";
import { gameOf } from "@/lib/play/list";
import { OwnMonster } from "@/lib/play/own-monster/own-monster";
import { AssignmentTracker } from "@/lib/play/practice/assignment-tracker";
import type { PracticeScreen } from "@/lib/play/practice/tracker";
import { Button } from "@/lib/ui/button";
import { Empty } from "@/lib/ui/empty";
import { GameScreen } from "@/lib/ui/game-screen";
import type { HeldSession } from "./held-session";
import { PieceTracker, SessionDots } from "./piece-tracker";

const WORDS = wordsOf("today");

interface PieceProps {
  readonly held: HeldSession;
  readonly session: Session;
}

interface Loaded {
  readonly boards: Boards;
  readonly newcomer: boolean;
}

/** The piece that a session is at: its game's first turn for a newcomer, its lesson if it has one, and then its deals. */
export function PieceScreen(props: PieceProps): ReactNode {
  const { held, session } = props;
  const [load] = useState(() => () => loadGame(held).catch(failed));
  const loaded = useOpened(load);
  const [shown, setShown] = useState(false);
  const [since, setSince] = useState(Date.now);
  if (!loaded) return <Between {...props} />;
  if (loaded === "failed") return <CannotOpen {...props} />;

  function taught(lesson: boolean): void {
    held.taught((Date.now() - since) / 1000, { lesson });
    setSince(Date.now());
    setShown(true);
  }

  const { boards, newcomer } = loaded;
  const piece = held.piece();
  const stop = piece.lesson && getStop(piece.stop ?? "");
  if (newcomer && !shown && boards.FirstTurn) return <boards.FirstTurn onDone={() => taught(false)} />;
  if (stop) return <Lesson stop={stop} chips={<SessionDots session={session} />} onDone={() => taught(true)} />;
  return <Playing {...props} boards={boards} />;
}

async function loadGame(held: HeldSession): Promise<Loaded> {
  const boards = await gameOf(held.piece().practice.game).load();
  return { boards, newcomer: await isNewTo(boards.practiceMode) };
}

function failed(error: unknown): "failed" {
  console.error(error);
  return "failed";
}

/** There is no screen for a piece that was done before a reload, or for set work that has since been done or withdrawn. */
async function deal(held: HeldSession, boards: Boards): Promise<{ readonly Screen: PracticeScreen | null }> {
  const { assignment, practice, done } = held.piece();
  const all = assignment ? await loadAssignments().catch(() => []) : [];
  const stored = all.find(({ assigned }) => assigned.id === assignment);
  if (done || (assignment && (!stored || isDone(stored)))) return { Screen: null };
  const tracker = new PieceTracker(held, stored ? new AssignmentTracker(stored) : null);
  return { Screen: await boards.openPractice(tracker, practice) };
}

function Playing({ boards, ...props }: PieceProps & Pick<Loaded, "boards">): ReactNode {
  const { held } = props;
  const place = props.session.pieces.length;
  const [open] = useState(() => () => deal(held, boards).catch(failed));
  const dealt = useOpened(open);
  const isGone = dealt !== null && dealt !== "failed" && !dealt.Screen;
  useEffect(() => {
    if (isGone) void held.advance(place);
  }, [isGone, held, place]);

  if (dealt === "failed") return <CannotOpen {...props} />;
  return dealt?.Screen ? <dealt.Screen onFinish={() => void held.advance(place)} /> : <Between {...props} />;
}

/** The top bar stays as it will be, so that nothing jumps while a piece is dealt. */
function Between({ held, session }: PieceProps): ReactNode {
  const { family, name } = gameOf(held.piece().practice.game);
  return (
    <GameScreen
      game={family}
      title={name}
      chips={<SessionDots session={session} />}
      className="grid place-items-center"
    >
      <OwnMonster mood="thinking" className="w-40 motion-safe:animate-appear" />
    </GameScreen>
  );
}

function CannotOpen({ held, session }: PieceProps): ReactNode {
  const actions = (
    <>
      <Button tone="main" onClick={() => location.reload()}>
        {WORDS.tryAgain}
      </Button>
      <Button onClick={() => void held.advance(session.pieces.length)}>{WORDS.leaveOut}</Button>
    </>
  );
  return (
    <GameScreen title={WORDS.title} className="flex">
      <Empty title={WORDS.cannotOpen} action={actions}>
        {WORDS.nothingLost}
      </Empty>
    </GameScreen>
  );
}
