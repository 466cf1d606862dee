import type { ComponentProps, ReactNode } from "react";
import { classNames } from "./class-names";
import { Link } from "./link";

const CHIP =
  "inline-flex items-center justify-center gap-1.5 whitespace-nowrap cramped:whitespace-normal rounded-full px-3 text-sm font-medium [&>svg]:size-[1.25em] [&>svg]:shrink-0";

/** For what must be another element, such as a `summary`, and yet look like a chip. */
export const TAPPABLE = classNames(
  CHIP,
  "min-h-11 min-w-11 scale-100 select-none border-2 border-line bg-surface text-ink transition-transform hover:border-accent active:scale-95",
  "aria-pressed:chosen aria-pressed:border-edge aria-[current]:chosen aria-[current]:border-edge",
  "disabled:pointer-events-none disabled:bg-transparent disabled:text-soft/70",
);

/** A fact, such as a score. It has no outline, so that it does not ask to be tapped. */
export function Chip({ className, ...chip }: ComponentProps<"span">): ReactNode {
  return <span className={classNames(CHIP, "min-h-8 bg-ink/8", className)} {...chip} />;
}

/** A lesser action, or the way to some options. `aria-pressed` marks it chosen. */
export function ChipButton({ className, ...button }: ComponentProps<"button">): ReactNode {
  return <button type="button" className={classNames(TAPPABLE, className)} {...button} />;
}

/** `aria-current` marks it chosen; leave the attribute off the others. */
export function ChipLink({ className, ...link }: ComponentProps<"a">): ReactNode {
  return <Link className={classNames(TAPPABLE, className)} {...link} />;
}
