import type { ReactNode } from "react";
import type { Card, Stars } from "@/lib/games/adsumudi/card";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { Monster } from "@/lib/ui/monster";
import type { Mood } from "@/lib/ui/monster-moods";
import { Tile } from "@/lib/ui/tile";
import { CardFace } from "./card-face";

const WORDS = wordsOf("adsumudiCard");

interface CardPictureProps {
  readonly card: Card;
  readonly stars?: Stars | null;
  readonly corner?: ReactNode;
  readonly mood?: Mood;
  readonly bare?: boolean;
  /** The places to show in yellow. */
  readonly lit?: readonly number[];
  /** As for `CardFace`. */
  readonly className?: string;
}

export function makeCardWords({ target, numbers }: Card): string {
  return WORDS.make({ target, numbers: listed(numbers, "comma") });
}

/** A card to look at, which a screen reader hears as one sentence. It keeps still, as a page may hold dozens. */
export function CardPicture({ card, stars, mood, lit = [], ...face }: CardPictureProps): ReactNode {
  const label = stars
    ? WORDS.makeRated({ target: card.target, numbers: listed(card.numbers, "comma"), stars })
    : makeCardWords(card);
  return (
    <CardFace
      role="img"
      aria-label={label}
      data-read={makeCardWords(card)}
      stars={stars}
      centre={<Monster number={card.target} mood={mood} label={null} className="w-full **:animate-none!" />}
      places={card.numbers.map((number, place) => (
        <Tile key={place} tone={lit.includes(place) ? "main" : "plain"}>
          {number}
        </Tile>
      ))}
      {...face}
    />
  );
}
