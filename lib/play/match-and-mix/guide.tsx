import type { ReactNode } from "react";
import type { Card } from "@/lib/games/fraction-card";
import { wordsOf } from "@/lib/platform/language/words";
import { PictureGuide } from "@/lib/ui/picture-guide";
import { CardBack, CardPiece } from "./cards/card-piece";

const WORDS = wordsOf("matchAndMixGuide");

function Example({ rows }: { readonly rows: readonly (readonly (Card | null)[])[] }): ReactNode {
  return (
    <div dir="ltr" className="grid gap-2 [--lift:0.1875rem] [--outline:2px]">
      {rows.map((row, y) => (
        <div key={y} className="flex gap-1">
          {row.map((card, x) =>
            card ? <CardPiece key={x} card={card} className="w-11" /> : <div key={x} className="w-11" />,
          )}
        </div>
      ))}
    </div>
  );
}

export function Guide(): ReactNode {
  return (
    <div className="grid gap-4">
      <PictureGuide
        steps={[
          {
            ...WORDS.rows,
            picture: <Example rows={[["circle:1/3", "bar:1/3", "triangle:1/3"]]} />,
          },
          {
            ...WORDS.columns,
            picture: <Example rows={[["square:1/2"], ["circle:1/5"], ["cross:1/4"]]} />,
          },
          {
            ...WORDS.score,
            picture: (
              <Example
                rows={[
                  [null, null, "hexagon:1/6"],
                  ["circle:1/4", "bar:1/4", "triangle:1/4"],
                ]}
              />
            ),
          },
          {
            ...WORDS.stuck,
            picture: <CardBack className="w-20 rotate-6" />,
          },
        ]}
      />
      <p className="text-sm text-soft">{WORDS.keys}</p>
    </div>
  );
}
