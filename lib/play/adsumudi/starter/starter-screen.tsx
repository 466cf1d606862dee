"use client";

import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { cardKey } from "@/lib/games/adsumudi/draw";
import { LEVELS } from "@/lib/games/level";
import { wordsOf } from "@/lib/platform/language/words";
import { Dealing } from "@/lib/play/boards/dealing";
import { NotSaved } from "@/lib/play/boards/not-saved";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { freshRandom } from "@/lib/play/device/chance";
import { loadSettings, saveSettings } from "@/lib/play/device/storage";
import { useOpened } from "@/lib/play/device/use-opened";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { Choice } from "@/lib/ui/choice";
import { Dialog } from "@/lib/ui/dialog";
import { GameScreen } from "@/lib/ui/game-screen";
import { Panel } from "@/lib/ui/panel";
import { useKeys } from "@/lib/ui/use-keys";
import { levelCount } from "../level-words";
import { broughtCard } from "../solo/brought-card";
import { StarChoice } from "../table/star-choice";
import { Shortcut } from "../ways/shortcut";
import { TimerChoice } from "../ways/timer-choice";
import {
  type Lesson,
  type LessonSettings,
  nextCard,
  resume,
  type StoredLesson,
  withCard,
  withSettings,
} from "./lesson";
import { LessonBoard } from "./lesson-board";

const WORDS = wordsOf("lessonStarter");

const KEPT_AS = "adsumudi-starter";
const NOTHING_KEPT: StoredLesson = { lesson: null, savedAt: 0 };

interface Opened {
  readonly first: Lesson;
  /** Why the first card is not just what the address asked for. */
  readonly notice: string | null;
}

async function open(): Promise<Opened> {
  const { setup, notice } = broughtCard(new URLSearchParams(location.search));
  const kept = await loadSettings(KEPT_AS, NOTHING_KEPT).catch(() => NOTHING_KEPT);
  const lesson = resume(kept, Date.now(), freshRandom());
  // Left in the address, the card would start again at each reload.
  history.replaceState(history.state, "", location.pathname);
  if (setup) return { first: withCard(lesson, setup.card, setup.stars, setup.level), notice };
  // A link that could not be played promises another card.
  return { first: notice ? nextCard(lesson, freshRandom()) : lesson, notice };
}

export function StarterScreen(): ReactNode {
  const opened = useOpened(open);
  return opened ? <Starter {...opened} /> : <Dealing game="adsumudi" title={WORDS.title} />;
}

function Starter({ first, notice }: Opened): ReactNode {
  const [lesson, setLesson] = useState(first);
  const [saved, setSaved] = useState(true);
  const [draft, setDraft] = useState<LessonSettings | null>(null);
  const { settings, slide } = lesson;

  useEffect(() => {
    saveSettings(KEPT_AS, { lesson, savedAt: Date.now() } satisfies StoredLesson).then(
      () => setSaved(true),
      () => setSaved(false),
    );
  }, [lesson]);
  useKeys(({ key }) => (key.toUpperCase() === "O" ? () => setDraft(settings) : undefined), { whileTyping: true });

  function closeOptions(): void {
    if (draft) setLesson(withSettings(lesson, draft, freshRandom()));
    setDraft(null);
  }

  return (
    <GameScreen
      game="adsumudi"
      title={WORDS.title}
      className="flex flex-col gap-2"
      chips={
        <ChipButton aria-haspopup="dialog" aria-keyshortcuts="O" onClick={() => setDraft(settings)}>
          <SlidersHorizontal role="img" aria-label={WORDS.optionsChip} />
          {LEVEL_NAMES[settings.level]}
          <Shortcut>O</Shortcut>
        </ChipButton>
      }
    >
      {!saved && <NotSaved />}
      {notice && slide === first.slide && (
        <Panel role="alert" look="notice" className="shrink-0 py-1.5! text-sm">
          {notice}
        </Panel>
      )}
      <div className="min-h-0 flex-1">
        <LessonBoard key={cardKey(slide.card)} lesson={lesson} onChange={setLesson} />
      </div>
      <Dialog open={draft !== null} onClose={closeOptions} title={WORDS.options}>
        {draft && (
          <>
            <Choice
              legend={WORDS.level}
              options={LEVELS.map((level) => ({ value: level, label: LEVEL_NAMES[level], note: levelCount(level) }))}
              value={draft.level}
              onChange={(level) => setDraft({ ...draft, level })}
            />
            <StarChoice stars={draft.stars} onChange={(stars) => setDraft({ ...draft, stars })} />
            <TimerChoice seconds={draft.seconds} onChange={(seconds) => setDraft({ ...draft, seconds })} />
            <Button tone="main" onClick={closeOptions}>
              {WORDS.done}
            </Button>
          </>
        )}
      </Dialog>
    </GameScreen>
  );
}
