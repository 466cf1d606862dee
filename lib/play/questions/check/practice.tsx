import { type ReactNode, useEffect, useRef, useSyncExternalStore } from "react";
import type { CheckItem } from "@/lib/games/check-item";
import { type CheckMove, type CheckSetup, type CheckState, check } from "@/lib/games/questions/check";
import { wordsOf } from "@/lib/platform/language/words";
import { NotSaved } from "@/lib/play/boards/not-saved";
import { HeldGame } from "@/lib/play/device/held-game";
import { track } from "@/lib/play/practice/track";
import type { PracticeScreen, Tracker } from "@/lib/play/practice/tracker";
import { Button } from "@/lib/ui/button";
import { GameScreen } from "@/lib/ui/game-screen";
import { Monster } from "@/lib/ui/monster";
import { Asking } from "./asking";

/** A child reads these, so none says "test", "score" or "wrong". */
const WORDS = wordsOf("sittingCheck");

type HeldCheck = HeldGame<CheckSetup, CheckMove, CheckState>;

/** Goes back to where the player left off. It is never dealt twice, and never with pictures. */
export async function openCheck(tracker: Tracker, items: readonly CheckItem[]): Promise<PracticeScreen> {
  const game: HeldCheck = new HeldGame(check, tracker.purpose);
  track(game, tracker, ({ state }) => {
    const { over } = check.status(state);
    return { goes: state.done, over, counts: over };
  });
  const left = await game.lastOpen();
  // A teacher can change a planned check while a device that is offline shows the old one.
  let begun = left !== null && JSON.stringify(left.state.items) === JSON.stringify(items);
  if (left && begun) await game.open(left);

  function begin(): void {
    if (!begun) void game.begin({ items });
    begun = true;
  }
  return ({ onFinish }) => <CheckScreen {...{ game, tracker, onFinish }} total={items.length} onBegin={begin} />;
}

interface CheckScreenProps {
  readonly game: HeldCheck;
  readonly tracker: Tracker;
  readonly total: number;
  readonly onBegin: () => void;
  readonly onFinish: () => void;
}

/** Nothing on it, and no sound, depends on whether an answer was right. */
function CheckScreen({ game, tracker, total, onBegin, onFinish }: CheckScreenProps): ReactNode {
  const { played, saved } = useSyncExternalStore(game.subscribe, game.snapshot);
  const { item, done } = played ? check.view(played.state, 0) : { item: null, done: 0 };
  const answer = (given: string | null): void =>
    void game.add({ kind: "move", seat: 0, step: `${done}`, move: { type: "answer", given } });
  return (
    <GameScreen
      game="questions"
      title={WORDS.title}
      chips={tracker.isPiece ? tracker.chip() : null}
      className="relative flex flex-col gap-2"
    >
      {item && <Progress done={done} total={total} isTrial={tracker.purpose === "trial"} />}
      {!saved && <NotSaved />}
      {item ? (
        <Asking key={done} item={item} number={done + 1} onAnswer={answer} />
      ) : played ? (
        <Notice key="end" title={WORDS.ended} said={[WORDS.thanks]} action={tracker.finishLabel} onAction={onFinish} />
      ) : (
        <Notice
          title={WORDS.welcome}
          said={[WORDS.howMany({ count: total }), WORDS.noHints]}
          action={WORDS.start}
          onAction={onBegin}
        />
      )}
    </GameScreen>
  );
}

function Progress({ done, total, isTrial }: Record<"done" | "total", number> & { isTrial: boolean }): ReactNode {
  return (
    <div className="mx-auto -mt-1 flex w-full max-w-6xl shrink-0 items-center gap-3">
      <p className="text-sm text-soft">{(isTrial ? WORDS.placeInTrial : WORDS.place)({ place: done + 1, total })}</p>
      <div aria-hidden className="h-1.5 flex-1 rounded-full bg-ink/8">
        <div
          className="h-full rounded-full bg-accent motion-safe:transition-[width]"
          style={{ width: `${(100 * done) / total}%` }}
        />
      </div>
    </div>
  );
}

interface NoticeProps {
  readonly title: string;
  readonly said: readonly string[];
  readonly action: string;
  readonly onAction: () => void;
}

/** What comes before the first question, and after the last. */
function Notice({ title, said, action, onAction }: NoticeProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <section className="piece mx-auto mb-1.5 flex min-h-0 w-full max-w-4xl flex-1 wide:flex-row flex-col items-center justify-center gap-x-10 gap-y-3 rounded-3xl bg-tint p-3 text-center short:gap-x-4">
      <Monster mood="happy" label={null} className="w-[min(24vh,16rem)] wide:w-[min(40vh,16rem)] shrink-0" />
      <div className="flex max-w-md flex-col items-center gap-3 tight:gap-1.5">
        <h2 ref={heading} tabIndex={-1} data-read="" className="text-3xl outline-none tablet:text-4xl tight:text-2xl">
          {title}
        </h2>
        {said.map((sentence) => (
          <p key={sentence} data-read="" className="text-balance tablet:text-xl tight:text-sm">
            {sentence}
          </p>
        ))}
        <Button tone="main" className="mt-2 min-w-44" onClick={onAction}>
          {action}
        </Button>
      </div>
    </section>
  );
}
