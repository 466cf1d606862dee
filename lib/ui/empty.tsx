import type { ReactNode } from "react";
import { Monster } from "./monster";
import type { Mood } from "./monster-moods";

interface EmptyProps {
  readonly title: string;
  readonly mood?: Mood;
  /** What the monster has in its mouth. */
  readonly number?: number | string;
  /** The way on from here, so that nothing is a dead end. */
  readonly action?: ReactNode;
  readonly children?: ReactNode;
}

/** What stands in for a list with nothing in it, or a page that cannot be shown. */
export function Empty({ title, mood = "shrug", number, action, children }: EmptyProps): ReactNode {
  return (
    <div className="m-auto flex max-w-md flex-col items-center gap-3 py-6 text-center">
      <Monster mood={mood} number={number} label={null} className="w-40 sm:w-52" />
      <h2 data-read="" className="text-2xl sm:text-3xl">
        {title}
      </h2>
      {children && <p className="text-balance text-soft">{children}</p>}
      {action && <div className="mt-2 flex flex-wrap justify-center gap-x-3 gap-y-4">{action}</div>}
    </div>
  );
}
