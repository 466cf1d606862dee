import type { ReactNode } from "react";
import type { Working } from "@/lib/learning/pictures/drawings";
import { classNames } from "@/lib/ui/class-names";
import { Maths } from "../maths";
import { lettering } from "./words";

/** Longer lines than this wrap, and are not made smaller still. */
const LONGEST_LINE = 34;

/** In characters. The bottom of a fraction lies under its top, and takes no width. */
const widthOf = (line: string): number => line.replace(/\/(\d+|\([^()]+\))/g, "").length;

/** The type is as large as the longest line and the number of lines allow. */
export function WorkingDrawing({ lines }: Working): ReactNode {
  const across = Math.min(LONGEST_LINE, Math.max(12, ...lines.map(widthOf)));
  const heights = lines.map((line) => (line.includes("/") ? 2.4 : 1.7) * Math.ceil(widthOf(line) / LONGEST_LINE));
  const down = Math.max(
    7,
    heights.reduce((total, height) => total + height, 0),
  );
  return (
    <ol
      style={{ fontSize: `min(${170 / across}cqw, ${100 / down}cqh)` }}
      className="flex size-full flex-col items-center justify-center gap-[0.2em] text-center leading-tight"
    >
      {lines.map((line, at) => (
        <li
          key={`${at} ${line}`}
          className={classNames(
            "rounded-[0.4em] px-[0.4em] py-[0.1em]",
            at === lines.length - 1 ? "bg-surface motion-safe:animate-rise" : "text-soft",
          )}
        >
          <Maths>{lettering(line)}</Maths>
        </li>
      ))}
    </ol>
  );
}
