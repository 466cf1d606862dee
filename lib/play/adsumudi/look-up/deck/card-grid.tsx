import type { ReactNode } from "react";
import type { DeckCard } from "@/lib/games/adsumudi/card";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { Link } from "@/lib/ui/link";
import { CardPicture } from "../../card-picture";

const WORDS = wordsOf("cardDeck");

export function CardGrid({ cards }: { readonly cards: readonly DeckCard[] }): ReactNode {
  return (
    <ul aria-label={WORDS.cards} className="grid grid-cols-2 gap-3 sm:grid-cols-3 md:grid-cols-4 lg:grid-cols-6">
      {cards.map((card) => (
        <li key={card.id}>
          <Link
            href={`/cards/${card.id}`}
            className="block rounded-xl transition hover:-translate-y-1 active:translate-y-0.5"
          >
            <span className="sr-only">{WORDS.cardLabel({ id: card.id })}</span>
            <CardPicture card={card} stars={card.stars} corner={maths(card.id)} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
