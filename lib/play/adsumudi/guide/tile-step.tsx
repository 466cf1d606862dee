import type { ReactNode } from "react";
import { maths } from "@/lib/platform/language/notation";
import { Tile } from "@/lib/ui/tile";

/** One step of working, as the board shows it. Tiles that are made in play go in square brackets: `10 ÷ 2 = [5]`. */
export function TileStep({ step }: { readonly step: string }): ReactNode {
  return (
    <div dir="ltr" className="flex items-center gap-1.5 font-display font-semibold text-2xl">
      {step.split(" ").map((part, place) => {
        const number = /\d+/.exec(part)?.[0];
        if (number === undefined) return <span key={place}>{maths(part)}</span>;
        return (
          <Tile key={place} tone={part === number ? "plain" : "accent"}>
            {number}
          </Tile>
        );
      })}
    </div>
  );
}
