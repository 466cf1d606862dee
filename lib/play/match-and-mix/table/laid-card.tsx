import { type ReactNode, type RefObject, useEffectEvent, useLayoutEffect, useRef } from "react";
import { pointsFor } from "@/lib/games/match-and-mix/arrangement";
import type { Scored } from "@/lib/games/match-and-mix/state";
import { classNames } from "@/lib/ui/class-names";
import { wantsStillness } from "@/lib/ui/stillness";
import { CardPiece } from "../cards/card-piece";
import { boxOver } from "./place-box";

interface LaidCardProps {
  readonly laid: Scored;
  /** Where it flies in from, if it has only just been laid. */
  readonly from: RefObject<HTMLElement | null> | null;
  /** Its kind, when that is being named. */
  readonly caption: string | null;
}

/** It keeps a counter for each point that it earned. They are not numerals, which could be taken for its kind. */
export function LaidCard({ laid, from, caption }: LaidCardProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const arrive = useEffectEvent((): void => {
    if (from?.current && ref.current) flyIn(ref.current, from.current);
  });
  useLayoutEffect(() => arrive(), []);

  return (
    <CardPiece
      ref={ref}
      card={laid.card}
      style={{ ...boxOver([laid], 5), marginTop: -2 }}
      className={classNames(caption !== null && "z-10 outline-4 outline-bad")}
    >
      <span className="-top-[7px] absolute inset-e-[2px] flex">
        {Array.from({ length: pointsFor(laid.awards) }, (_, point) => (
          <span key={point} className="size-[14px] rounded-full border-2 border-edge bg-yellow" />
        ))}
      </span>
      {caption && (
        <span className="-bottom-[12px] -translate-x-1/2 absolute left-1/2 whitespace-nowrap rounded-full bg-bad px-[8px] font-display font-semibold text-[17px] text-on-accent">
          {caption}
        </span>
      )}
    </CardPiece>
  );
}

/** The card itself flies, and not a copy, because the table is moving to fit it meanwhile. */
function flyIn(card: HTMLElement, source: HTMLElement): void {
  if (wantsStillness()) return;
  const [start, end] = [source.getBoundingClientRect(), card.getBoundingClientRect()];
  const scale = end.width / card.offsetWidth;
  const across = (start.x + start.width / 2 - end.x - end.width / 2) / scale;
  const down = (start.y + start.height / 2 - end.y - end.height / 2) / scale;
  card.animate(
    { translate: [`${across}px ${down}px`, "0 0"], scale: [start.width / end.width, 1], zIndex: [30, 30] },
    { duration: 380, easing: "cubic-bezier(0.3, 0, 0.2, 1)" },
  );
}
