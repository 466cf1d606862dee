import type { ReactNode } from "react";
import { DECK } from "@/lib/games/adsumudi/deck";
import { onlyThisComputer } from "@/lib/people/classes/pages";
import { Pick, Printout } from "@/lib/teaching/printout";
import { amount } from "@/lib/ui/amount";
import { InTurn } from "@/lib/ui/in-turn";
import { CutOut, inPages, Sheet } from "@/lib/ui/paper";
import { CardParts, PrintedCard } from "./printed-card";
import { choiceOfStars, starsIn } from "./worksheet";

const CARDS_A_PAGE = 12;
const INKS = [
  ["", "Black and white"],
  ["colour", "Colour"],
] as const;

export function DeckSheets({ query, url }: { readonly query: URLSearchParams; readonly url: URL }): ReactNode {
  const stars = starsIn(query);
  const colour = query.get("ink") === "colour";
  const cards = DECK.filter((card) => stars.length === 0 || stars.includes(card.stars));
  const pages = inPages(cards, CARDS_A_PAGE);
  const hints = onlyThisComputer(url) ? "" : ` · Hints for No. 17 are at ${url.host}/cards/17`;
  return (
    <Printout
      title="The Adsumudi deck"
      about={`${amount(cards.length, "card")} on ${amount(pages.length, "page")} of A4 or Letter. Print on one side, and cut along the dashed lines. One page is enough for a short game.`}
      choices={
        <>
          <Pick {...choiceOfStars(stars)} />
          <Pick label="Ink" name="ink" value={colour ? "colour" : ""} options={INKS} />
        </>
      }
    >
      <CardParts colour={colour} />
      {pages.map((page, index) => (
        <InTurn key={index}>
          <Sheet label={`Page ${index + 1}`} foot={`Reckon · Adsumudi · ${index + 1} of ${pages.length}${hints}`}>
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
