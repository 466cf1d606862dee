import type { ReactNode } from "react";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { classNames } from "./class-names";
import type { Breed } from "./monster-breed";
import { MonsterDrawing } from "./monster-drawing";
import { type Gaze, type Mood, POSES } from "./monster-moods";

const WORDS = wordsOf("ui");

interface MonsterProps {
  /** In its mouth: up to four digits. */
  readonly number?: number | string;
  readonly mood?: Mood;
  readonly gaze?: Gaze;
  readonly breed?: Breed;
  /** What a screen reader hears: the number that it wants, unless given. `null` makes it decoration. */
  readonly label?: string | null;
  /** Sets its width. It is always square. */
  readonly className?: string;
  /** Laid over its mouth in white, in place of a number: an input, say. */
  readonly children?: ReactNode;
}

export function Monster({
  number,
  mood = "idle",
  gaze,
  breed,
  label,
  className = "w-full",
  children,
}: MonsterProps): ReactNode {
  const wants = number === undefined ? null : WORDS.monsterWants({ number });
  const name = label === undefined ? wants : label;
  return (
    <span className={classNames("@container relative block aspect-square shrink-0", className)}>
      <svg
        viewBox="0 0 200 200"
        role="img"
        aria-label={name ?? undefined}
        aria-hidden={name === null}
        className={classNames("size-full origin-bottom select-none overflow-visible", POSES[mood].motion)}
      >
        <MonsterDrawing mood={mood} gaze={gaze} breed={breed} text={children ? " " : maths(number ?? "")} />
      </svg>
      {children && (
        <span className="absolute inset-x-[27%] top-[55%] bottom-[17%] flex items-center justify-center font-display font-semibold text-[#fff] text-[17cqw]">
          {children}
        </span>
      )}
    </span>
  );
}
