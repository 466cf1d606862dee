import { Play } from "lucide-react";
import type { ReactNode } from "react";
import type { ShelvedGame } from "./games";

/** One big link. It fills its share of the shelf: upright when that is tall, and on its side when it is long. */
export function GameBox({
  game: { colour, name, aim, facts, href, Cover },
}: {
  readonly game: ShelvedGame;
}): ReactNode {
  return (
    <a
      href={href}
      data-game={colour}
      className="piece pressable relative block min-h-36 flex-1 rounded-3xl bg-tint sm:rounded-4xl"
    >
      <div className="absolute inset-0 [container-type:size]">
        <div className="flex size-full flex-col items-center justify-center gap-[2cqmin] p-[4cqmin] text-center long:flex-row long:gap-[5cqw] long:text-left">
          <div
            aria-hidden
            className="min-h-0 w-full flex-1 long:aspect-[1.1] long:h-full long:w-auto long:max-w-[52%] long:flex-none"
          >
            <Cover />
          </div>
          <div className="flex flex-col items-center gap-[1.2cqmin] pb-[2cqmin] long:items-start">
            <h2 className="text-[length:clamp(1.5rem,11cqmin,7rem)] leading-none long:text-[length:max(1.5rem,7cqw)]">
              {name}
            </h2>
            <p className="text-[length:max(0.95rem,4.4cqmin)] leading-snug">{aim}</p>
            <p className="text-[length:max(0.8rem,3.2cqmin)] text-soft">{facts}</p>
            <span className="piece mt-[2.5cqmin] inline-flex items-center gap-[0.35em] rounded-[0.7em] bg-yellow px-[1.5em] py-[0.3em] font-display font-semibold text-[length:max(1.375rem,6.5cqmin)] text-on-yellow [@container(max-height:12rem)]:sr-only">
              <Play className="size-[0.9em] fill-current" />
              Play
            </span>
          </div>
        </div>
      </div>
    </a>
  );
}
