import { Lightbulb } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { printed, type Question, type QuestionsMove, type QuestionsView } from "@/lib/games/questions/rules";
import { printSum } from "@/lib/learning/evidence";
import type { Learner } from "@/lib/learning/model/model";
import { isOnlySlipping } from "@/lib/learning/pictures/slipping";
import { maths } from "@/lib/platform/language/notation";
import { withWords, wordsOf } from "@/lib/platform/language/words";
import { NumberPad } from "@/lib/play/boards/number-pad";
import { Announcer } from "@/lib/ui/announcer";
import { ChipButton } from "@/lib/ui/chip";
import { Monster } from "@/lib/ui/monster";
import type { Mood } from "@/lib/ui/monster-moods";
import { useSound } from "@/lib/ui/sound";
import { AnswerBox, LONGEST_ANSWER, PAD_SIZE, QUESTION_LAYOUT, QUESTION_PANEL } from "./layout";

const WORDS = wordsOf("questions");

const SecondTry = lazy(async () => ({
  default: (await withWords(import("@/lib/play/pictures/second-try"))).SecondTry,
}));
const PictureAndPad = lazy(async () => ({
  default: (await withWords(import("@/lib/play/pictures/picture-and-pad"))).PictureAndPad,
}));

interface AskingProps {
  readonly view: QuestionsView & { readonly sum: Question };
  /** How many moves have been made. A picture that was closed stays so until the next. */
  readonly moves: number;
  readonly learner: Learner;
  /** Without them, a picture comes only after a miss. */
  readonly hints: boolean;
  readonly onMove: (move: QuestionsMove) => void;
}

/** One sum and the number pad. A miss brings another look if it is only a slip, and otherwise the sum's picture. */
export function Asking({ view, moves, learner, hints, onMove }: AskingProps): ReactNode {
  const { sum, said, shown, done } = view;
  const [entered, setEntered] = useState("");
  const [closedAt, setClosedAt] = useState<number | null>(null);
  useSound("score", done);
  useSound("miss", said.length);
  const needsPicture = shown || (said.length > 0 && !isOnlySlipping(learner, printed(sum), said));
  const words = wordsFor(view);

  function send(move: QuestionsMove): void {
    setEntered("");
    onMove(move);
  }

  return (
    <div className={QUESTION_LAYOUT}>
      <div className={QUESTION_PANEL}>
        <div className="flex w-full max-w-lg items-center gap-3">
          <Monster key={moves} mood={moodFor(view, entered)} label={null} className="w-[min(36cqw,32cqh)]" />
          <p data-read="" className="flex-1 rounded-2xl bg-surface px-3 py-2 tablet:px-5 tablet:text-xl tight:text-sm">
            {words}
          </p>
        </div>
        <div
          key={done}
          dir="ltr"
          className="flex flex-wrap items-center justify-center gap-x-[0.3em] font-display font-semibold text-[length:min(13cqw,20cqh)] leading-tight motion-safe:animate-rise"
        >
          <h2 data-read={maths(`${printSum(sum)} = ?`)}>{maths(`${printSum(sum)} =`)}</h2>
          <AnswerBox entered={entered} />
        </div>
        {(hints || needsPicture) && (
          <ChipButton aria-haspopup="dialog" onClick={() => send({ type: "show-me" })}>
            <Lightbulb /> {WORDS.showMe}
          </ChipButton>
        )}
      </div>
      <div className={PAD_SIZE}>
        <NumberPad
          entered={entered}
          onChange={(text) => setEntered(text.slice(0, LONGEST_ANSWER))}
          onConfirm={() => send({ type: "answer", entered })}
          onCancel={() => setEntered("")}
        />
      </div>
      <Announcer>
        {words} {maths(printSum(sum))}
      </Announcer>
      {needsPicture && closedAt !== moves && (
        <Suspense>
          <SecondTry
            sum={printed(sum)}
            said={said}
            onAnswer={(answer) => send({ type: "answer", entered: answer })}
            onClose={() => setClosedAt(moves)}
          />
        </Suspense>
      )}
    </div>
  );
}

/** In place of `Asking`, for a player who has pictures always on. */
export function AskingWithPicture({ view, onMove }: Pick<AskingProps, "view" | "onMove">): ReactNode {
  const { sum, said, done } = view;
  useSound("score", done);
  useSound("miss", said.length);
  // The picture itself speaks to a miss.
  const words = wordsFor({ ...view, said: [] });
  return (
    <>
      <Suspense>
        <PictureAndPad
          key={done}
          sum={printed(sum)}
          said={said}
          onAnswer={(entered) => onMove({ type: "answer", entered })}
          className="min-h-0 flex-1"
          heading={
            said.length === 0 && (
              <p data-read="" className="w-full text-center text-sm text-soft tablet:text-lg tight:sr-only">
                {words}
              </p>
            )
          }
        />
      </Suspense>
      <Announcer>
        {words} {maths(printSum(sum))}
      </Announcer>
    </>
  );
}

function wordsFor({ said, shown, finished }: QuestionsView): string {
  const [wrong, last] = [said.at(-1), finished.at(-1)];
  if (wrong !== undefined) return WORDS.anotherLook({ said: wrong.replace("-", "−") });
  return last && !shown ? WORDS.after[last.outcome] : WORDS.begin;
}

function moodFor({ said, shown, done }: QuestionsView, entered: string): Mood {
  if (entered !== "") return "hungry";
  if (said.length > 0 || shown) return "thinking";
  return done > 0 ? "happy" : "idle";
}
