import { type ReactNode, useState } from "react";
import type { PrintedSum } from "@/lib/learning/pictures/picture";
import { written, writtenSum } from "@/lib/learning/pictures/written";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { NumberPad } from "@/lib/play/boards/number-pad";
import { classNames } from "@/lib/ui/class-names";
import { Maths } from "./maths";
import { SumPicture } from "./sum-picture";

const WORDS = wordsOf("pictureFrame");

export interface PicturedSum {
  readonly sum: PrintedSum;
  /** The wrong answers so far. With two or more, the picture goes on to the answer. */
  readonly said: readonly string[];
  /** The caller's rules judge it, and then either add it to `said` or take this away. */
  readonly onAnswer: (entered: string) => void;
}

interface PictureAndPadProps extends PicturedSum {
  /** Stands above the picture or, on a wide screen, above the sum. */
  readonly heading: ReactNode;
  readonly inDialog?: boolean;
  readonly className: string;
}

/** A sum with its picture, and the number pad to answer it on. */
export function PictureAndPad({ sum, said, onAnswer, heading, inDialog, className }: PictureAndPadProps): ReactNode {
  const [entered, setEntered] = useState("");
  const asked = writtenSum(sum.left, sum.operator, sum.right);

  function answer(): void {
    setEntered("");
    onAnswer(entered);
  }

  return (
    <div
      className={classNames(
        "grid grid-cols-[100%] grid-rows-[auto_minmax(0,1fr)_auto] gap-x-3 gap-y-2 wide:grid-cols-[minmax(0,2fr)_minmax(15rem,1fr)] wide:grid-rows-[auto_minmax(0,1fr)] tablet:gap-x-6 tight:gap-y-1",
        className,
      )}
    >
      <div className="flex items-center gap-1.5 wide:col-start-2">{heading}</div>
      <div className="min-h-0 pb-1 wide:col-start-1 wide:row-span-2 wide:row-start-1">
        <SumPicture inDialog={inDialog} sum={sum} said={said.at(-1)} end={said.length < 2 ? "withheld" : "shown"} />
      </div>
      <div className="flex flex-col justify-center gap-3 tablet:gap-6 tight:gap-1.5 short:gap-4">
        <p
          dir="ltr"
          className="flex flex-wrap items-center justify-center gap-x-[0.3em] font-display font-semibold text-3xl tablet:text-5xl tight:text-2xl"
        >
          <span data-read={maths(`${asked} = ?`)}>
            <Maths>{maths(`${asked} =`)}</Maths>
          </span>
          <output
            aria-label={WORDS.answer}
            className="min-h-[1.4em] min-w-[2em] max-w-full content-center break-all rounded-xl border-2 border-soft border-dashed bg-surface px-2 text-center"
          >
            <Maths>{maths(written(entered))}</Maths>
          </output>
        </p>
        <div className="h-[6.75rem] cramped:h-auto tablet:h-40 tight:h-[6.25rem] short:h-40! tablet:wide:h-56">
          <NumberPad
            narrow
            inDialog={inDialog}
            entered={entered}
            onChange={setEntered}
            onConfirm={answer}
            onCancel={() => setEntered("")}
          />
        </div>
      </div>
    </div>
  );
}
