import { MoveHorizontal, MoveVertical } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { classNames } from "@/lib/ui/class-names";

const WORDS = wordsOf("matchAndMixMarker");

/** Shows which direction is which: a line of words on a narrow table, and a card of its own on a wide one. */
export function Marker(): ReactNode {
  return (
    <div
      role="img"
      aria-label={WORDS.label}
      className="rounded-2xl border border-line bg-surface font-display font-semibold"
    >
      <div className="flex wide:hidden h-11 items-center gap-1 px-2.5 text-sm sm:text-lg tight:gap-0.5 tight:px-1 tight:text-xs">
        <MoveHorizontal className="size-5" />
        <span className="me-1">{WORDS.match}</span>
        <MoveVertical className="size-5" />
        {WORDS.mix}
      </div>
      <MarkerDrawing className="wide:block hidden w-[clamp(4.5rem,16vh,9rem)]" />
    </div>
  );
}

export function MarkerDrawing({ className }: { readonly className: string }): ReactNode {
  return (
    <svg aria-hidden direction="ltr" viewBox="0 0 100 100" className={classNames("fill-ink", className)} fontSize={18}>
      <path
        d="M79 10l9 8-9 8M88 18H18v70M10 79l8 9 8-9"
        className="fill-none stroke-ink"
        strokeWidth={3.5}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
      <text x={28} y={44}>
        {WORDS.match}
      </text>
      <text x={31} y={84}>
        {WORDS.mix}
      </text>
    </svg>
  );
}
