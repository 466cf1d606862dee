import type { ReactNode } from "react";
import { DECK } from "@/lib/games/adsumudi/deck";
import { onlyThisComputer } from "@/lib/people/classes/pages";
import { separator } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { Pick, Printout } from "@/lib/teaching/printout";
import { InTurn } from "@/lib/ui/in-turn";
import { CutOut, inPages, Sheet } from "@/lib/ui/paper";
import { CardParts, PrintedCard } from "./printed-card";
import { choiceOfStars, starsIn } from "./worksheet";

const WORDS = wordsOf("deckSheets");

const CARDS_A_PAGE = 12;

export function DeckSheets({ query, url }: { readonly query: URLSearchParams; readonly url: URL }): ReactNode {
  const stars = starsIn(query);
  const colour = query.get("ink") === "colour";
  const cards = DECK.filter((card) => stars.length === 0 || stars.includes(card.stars));
  const pages = inPages(cards, CARDS_A_PAGE);
  const inks = [
    ["", WORDS.blackAndWhite],
    ["colour", WORDS.colour],
  ] as const;
  const hints = onlyThisComputer(url) ? "" : `${separator()}${WORDS.hintsAt({ address: `${url.host}/cards/17` })}`;
  return (
    <Printout
      title={WORDS.title}
      about={WORDS.about({ cards: cards.length, pages: pages.length })}
      choices={
        <>
          <Pick {...choiceOfStars(stars)} />
          <Pick label={WORDS.ink} name="ink" value={colour ? "colour" : ""} options={inks} />
        </>
      }
    >
      <CardParts colour={colour} />
      {pages.map((page, index) => (
        <InTurn key={index}>
          <Sheet
            label={WORDS.page({ page: index + 1 })}
            foot={WORDS.foot({ page: index + 1, pages: pages.length }) + hints}
          >
            <ul className="grid grid-cols-[repeat(3,62mm)] justify-center">
              {page.map((card) => (
                <CutOut key={card.id}>
                  <PrintedCard card={card} colour={colour} />
                </CutOut>
              ))}
            </ul>
          </Sheet>
        </InTurn>
      ))}
    </Printout>
  );
}
