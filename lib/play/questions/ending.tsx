import { type ReactNode, useEffect, useRef } from "react";
import { answerTo, type Outcome, type QuestionsView } from "@/lib/games/questions/rules";
import { printSum } from "@/lib/learning/evidence";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Confetti } from "@/lib/ui/confetti";
import { Monster } from "@/lib/ui/monster";

const WORDS = wordsOf("questions");

const MOST_TO_REMEMBER = 3;

interface EndingProps extends Pick<QuestionsView, "finished"> {
  /** Whether it was set work, and does not count as done. */
  readonly uncounted: boolean;
  /** More follows it, so the celebration waits. */
  readonly isPiece?: boolean;
  /** The ways on. */
  readonly children: ReactNode;
}

/** Says what went well. It gives no mark out of ten, and never counts what went wrong. */
export function Ending({ finished, uncounted, isPiece, children }: EndingProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const toRemember = finished.filter(({ outcome }) => outcome !== "own").slice(0, MOST_TO_REMEMBER);
  return (
    <section className="piece mx-auto mb-1.5 flex min-h-0 w-full max-w-4xl flex-1 wide:flex-row flex-col items-center justify-center gap-x-10 gap-y-3 rounded-3xl bg-tint p-3 text-center">
      {!uncounted && !isPiece && <Confetti />}
      <Monster mood="happy" label={null} className="w-[min(24vh,16rem)] wide:w-[min(40vh,16rem)]" />
      <div className="flex flex-col items-center gap-3 tight:gap-1.5">
        <h2 ref={heading} tabIndex={-1} data-read="" className="text-3xl outline-none tablet:text-5xl tight:text-2xl">
          {isPiece ? WORDS.warmedUp : WORDS.ended}
        </h2>
        <p data-read="" className="max-w-md text-balance tablet:text-xl tight:text-sm">
          {[...whatWentWell(finished), ...(uncounted ? [WORDS.notCounted] : [])].join(" ")}
        </p>
        {toRemember.length > 0 && (
          <>
            <p className="text-sm text-soft">{WORDS.toRemember({ count: toRemember.length })}</p>
            <ul className="flex flex-wrap justify-center gap-1.5 font-display font-semibold text-xl tight:text-base">
              {toRemember.map(({ sum }) => (
                <li key={printSum(sum)} className="rounded-xl bg-surface px-3 py-1">
                  {maths(`${printSum(sum)} = ${answerTo(sum)}`)}
                </li>
              ))}
            </ul>
          </>
        )}
        <div className="mt-2 flex flex-wrap justify-center gap-x-3 gap-y-4 tight:*:text-base">{children}</div>
      </div>
    </section>
  );
}

function whatWentWell(finished: QuestionsView["finished"]): string[] {
  const count = (...wanted: Outcome[]): number => finished.filter(({ outcome }) => wanted.includes(outcome)).length;
  const [own, mended, withPicture] = [count("own"), count("mended"), count("shown", "told")];
  if (own > 0 && own === finished.length) return [WORDS.allOwn];
  return [
    ...(own > 0 ? [WORDS.own({ count: own })] : []),
    ...(mended > 0 ? [WORDS.mended({ count: mended })] : []),
    ...(withPicture > 0 ? [WORDS.withPicture({ count: withPicture })] : []),
  ];
}
