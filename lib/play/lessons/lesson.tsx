import { type ComponentProps, type ReactNode, useState } from "react";
import type { Stop } from "@/lib/learning/path/stops";
import { withWords, wordsOf } from "@/lib/platform/language/words";
import { Dealing } from "@/lib/play/boards/dealing";
import { loadSupport } from "@/lib/play/device/support";
import { useOpened } from "@/lib/play/device/use-opened";
import { STOP_TITLES } from "@/lib/play/learning-words/path";
import { gameOf } from "@/lib/play/list";
import { Empty } from "@/lib/ui/empty";
import { GameScreen } from "@/lib/ui/game-screen";
import { TryAgain } from "@/lib/ui/try-again";
import type { LessonRun } from "./lesson-run";

const WORDS = wordsOf("lessonLoading");

interface LessonProps {
  readonly stop: Stop;
  readonly chips?: ReactNode;
  readonly onDone: () => void;
}

interface Loaded extends Pick<ComponentProps<typeof LessonRun>, "script" | "CardTurn" | "picturesAlways"> {
  readonly Run: typeof LessonRun;
}

/** A script and its figures are fetched only when its lesson is opened, and a board only for one that has a card. */
async function load({ id, deals }: Stop): Promise<Loaded> {
  const [{ LessonRun: Run }, script, { picturesAlways }] = await Promise.all([
    withWords(import("./lesson-run")),
    withWords(import("./lessons")).then(({ loadScript }) => loadScript(id)),
    loadSupport(),
  ]);
  const boards = script.some((step) => "card" in step) ? await gameOf(deals[0].game).load() : null;
  return { Run, script, CardTurn: boards?.CardTurn, picturesAlways };
}

/** A stop's lesson, as a whole game screen. */
export function Lesson(props: LessonProps): ReactNode {
  return <Opening key={props.stop.id} {...props} />;
}

function Opening({ stop, chips = null, onDone }: LessonProps): ReactNode {
  const [open] = useState(() => () => load(stop).catch(() => "failed" as const));
  const loaded = useOpened(open);
  const screen = { game: stop.deals[0].game, title: STOP_TITLES[stop.id] };
  if (!loaded) return <Dealing {...screen} />;
  if (loaded === "failed") {
    return (
      <GameScreen {...screen} className="flex">
        <Empty title={WORDS.notLoaded} action={<TryAgain />}>
          {WORDS.checkConnection}
        </Empty>
      </GameScreen>
    );
  }
  const { Run, ...lesson } = loaded;
  return <Run {...screen} {...lesson} chips={chips} onDone={onDone} />;
}
