import type { ReactNode } from "react";
import type { BoardDescriptor } from "@/lib/play/descriptor";
import { Link } from "@/lib/ui/link";

/** One link, which fills its share of the home page: upright with just its name, or on a laptop a row that says more. */
export function GameBox({ game }: { readonly game: BoardDescriptor }): ReactNode {
  const { family, name, aim, facts, href, Cover } = game;
  return (
    <Link
      href={href}
      data-game={family}
      className="piece pressable flex min-w-0 flex-1 flex-col items-center gap-1 rounded-2xl bg-tint p-1.5 text-center cramped:basis-full roomy:flex-row roomy:gap-5 roomy:px-5 roomy:text-start tablet:rounded-3xl tablet:p-2.5 not-tablet:px-0.5 tight:gap-0 tight:py-1"
    >
      <div
        aria-hidden
        className="relative w-full flex-1 cramped:hidden roomy:w-[30%] roomy:flex-none roomy:self-stretch"
      >
        <div className="absolute inset-0">
          <Cover />
        </div>
      </div>
      <div>
        <h2 className="text-[length:clamp(0.75rem,3.7vmin,1.75rem)] leading-tight roomy:text-3xl">{name}</h2>
        <p className="sr-only roomy:not-sr-only leading-snug">{aim}</p>
        <p className="sr-only plain:hidden roomy:not-sr-only text-sm text-soft">{facts}</p>
      </div>
    </Link>
  );
}
