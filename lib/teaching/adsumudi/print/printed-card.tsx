import type { ReactNode } from "react";
import { type Card, SIZES, type Stars } from "@/lib/games/adsumudi/card";
import { listed } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { spotOf } from "@/lib/play/adsumudi/card-face";
import { MonsterDrawing } from "@/lib/ui/monster-drawing";

const WORDS = wordsOf("cardSheets");

const TILE = 21;
/** The monster as a colouring book would have it: no shading, and white inside every line. */
const LINES_ONLY = "[&>g>g[stroke=none]]:hidden [&_path]:fill-[#fff] [&_path]:stroke-[#000]";

/** What every `PrintedCard` on a page has in common, drawn once. It is not hidden outright, or nothing could use it. */
export function CardParts({ colour = false }: { readonly colour?: boolean }): ReactNode {
  return (
    <svg aria-hidden className="absolute size-0 **:animate-none!">
      <defs>
        <g id="monster" transform="translate(24 26) scale(0.26)" className={colour ? undefined : LINES_ONLY}>
          <MonsterDrawing mood="idle" text=" " />
        </g>
        {SIZES.map((places) => (
          <g key={places} id={`card-of-${places}`}>
            <use href="#monster" />
            {Array.from({ length: places }, (_, place) => {
              const [x, y] = spotOf(place, places).map((middle) => middle - TILE / 2);
              return <rect key={place} x={x} y={y} width={TILE} height={TILE} rx={5} fill="none" stroke="#000" />;
            })}
          </g>
        ))}
        <path
          id="star"
          d="M7 3l1.2 2.7 2.9.3-2.2 2 .6 2.9L7 9.4l-2.5 1.5.6-2.9-2.2-2 2.9-.3z"
          fill={colour ? "#ffc933" : "#000"}
          stroke="#000"
          strokeWidth={0.5}
          strokeLinejoin="round"
        />
      </defs>
    </svg>
  );
}

interface PrintedCardProps {
  readonly card: Card & { readonly id?: number; readonly stars: Stars };
  /** As given to `CardParts`. */
  readonly colour?: boolean;
}

/** An Adsumudi card, as wide as its box. The page must hold `CardParts`. */
export function PrintedCard({ card: { id, numbers, target, stars }, colour = false }: PrintedCardProps): ReactNode {
  const mouth = Math.min(13, 34 / `${target}`.length);
  return (
    <svg
      role="img"
      aria-label={WORDS.cardLabel({ target, numbers: listed(numbers, "comma"), stars })}
      direction="ltr"
      viewBox="-3 -3 106 106"
      textAnchor="middle"
      fontSize={numbers.some((number) => number > 99) ? 10 : 13}
      className="block w-full font-display font-semibold"
    >
      <use href={`#card-of-${numbers.length}`} />
      {Array.from({ length: stars }, (_, star) => (
        <use key={star} href="#star" x={star * 9} />
      ))}
      {numbers.map((number, place) => {
        const [x, y] = spotOf(place, numbers.length);
        return (
          <text key={place} x={x} y={y + 4.5}>
            {maths(number)}
          </text>
        );
      })}
      <text x={50} y={62 + mouth * 0.35} fontSize={mouth} fill={colour ? "#fff" : undefined}>
        {maths(target)}
      </text>
      {id && (
        <text x={96} y={9} fontSize={4.5} textAnchor="end" fill="#555">
          {WORDS.cardNumber({ id })}
        </text>
      )}
    </svg>
  );
}
