import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { wordsOf } from "@/lib/platform/language/words";
import { pageOf } from "@/lib/platform/paging";
import { address, type QueryProps, queryOf } from "@/lib/platform/query";
import { listCards } from "@/lib/play/adsumudi/bank/cards";
import { CardGrid } from "@/lib/play/adsumudi/look-up/deck/card-grid";
import { filterIn } from "@/lib/play/adsumudi/look-up/deck/filter";
import { FilterForm } from "@/lib/play/adsumudi/look-up/deck/filter-form";
import { OwnDeckNote } from "@/lib/play/adsumudi/look-up/page/own-deck-note";
import { Pager } from "@/lib/play/adsumudi/look-up/page/pager";
import { ButtonLink } from "@/lib/ui/button";
import { Chip } from "@/lib/ui/chip";
import { Empty } from "@/lib/ui/empty";
import { PageShell } from "@/lib/ui/page-shell";

const WORDS = wordsOf("cardDeck");
const CARD_WORDS = wordsOf("adsumudiCard");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

/** Fills its rows at every width of the grid. */
const PER_PAGE = 24;

export default async function CardsPage({ searchParams }: QueryProps): Promise<ReactNode> {
  const query = await queryOf(searchParams);
  const reading = filterIn(query);
  const cards = await read((db) => listCards(db, reading.filter));
  const { rows, paging } = pageOf(cards, { page: query.getAll("page") }, { size: PER_PAGE });
  return (
    <PageShell
      game="adsumudi"
      title={WORDS.title}
      back={{ href: "/adsumudi", label: CARD_WORDS.game }}
      chips={<Chip>{WORDS.count({ count: cards.length })}</Chip>}
      className="flex flex-col gap-4"
    >
      <FilterForm query={query} {...reading} />
      <OwnDeckNote />
      {cards.length > 0 ? (
        <CardGrid cards={rows} />
      ) : (
        <Empty title={WORDS.noneFits} action={<ButtonLink href="/cards">{WORDS.showAll}</ButtonLink>}>
          {WORDS.loosen}
        </Empty>
      )}
      <Pager {...paging} linkTo={(other) => address("/cards", query, { page: other })} />
    </PageShell>
  );
}
