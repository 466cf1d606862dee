import type { ReactNode } from "react";
import { maths } from "@/lib/platform/language/notation";

export interface GuideStep {
  readonly title: string;
  /** A sentence or two, which must make sense to someone who cannot see the picture. */
  readonly words: ReactNode;
  readonly picture: ReactNode;
}

/** Numbered pictures with a few words each, to stand under an `h2`. They sit side by side where there is room. */
export function PictureGuide({ steps }: { readonly steps: readonly GuideStep[] }): ReactNode {
  return (
    <ol className="grid gap-4 sm:grid-cols-2 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none">
      {steps.map(({ title, words, picture }, index) => (
        <li
          key={title}
          className="row-span-2 grid grid-rows-subgrid gap-0 overflow-hidden rounded-3xl border border-line bg-surface"
        >
          <div
            aria-hidden
            className="flex min-h-32 flex-col items-center justify-center gap-4 bg-tint p-4 [--lift:0.25rem] [--tile:3rem] cramped:[--tile:1.75rem]"
          >
            {picture}
          </div>
          <div className="p-4">
            <h3 className="mb-1.5 flex items-center gap-2 text-xl">
              <span
                aria-hidden
                className="grid size-7 shrink-0 place-items-center rounded-full bg-accent text-base text-on-accent"
              >
                {maths(index + 1)}
              </span>
              {title}
            </h3>
            <p className="text-soft">{words}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
