import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { DECK } from "@/lib/games/adsumudi/deck";
import { read } from "@/lib/people/accounts/read";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { address, queryOf, type SearchParams, wholeNumber } from "@/lib/platform/query";
import { type BankCard, getCard } from "@/lib/play/adsumudi/bank/cards";
import { CardHelp } from "@/lib/play/adsumudi/look-up/page/card-help";
import { OwnDeckNote } from "@/lib/play/adsumudi/look-up/page/own-deck-note";
import { Pager } from "@/lib/play/adsumudi/look-up/page/pager";
import { levelIn } from "@/lib/play/adsumudi/look-up/query";
import { PageShell } from "@/lib/ui/page-shell";

const WORDS = wordsOf("cardDeck");

interface Props {
  readonly params: Promise<{ readonly id: string }>;
  readonly searchParams: SearchParams;
}

const requireCard = cache(async (id: string): Promise<BankCard> => {
  const number = wholeNumber(id) ?? notFound();
  return (await read((db) => getCard(db, number))) ?? notFound();
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { id, numbers, target } = await requireCard((await params).id);
  return { title: WORDS.cardTitle({ id, target, numbers: listed(numbers, "comma") }) };
}

export default async function CardPage({ params, searchParams }: Props): Promise<ReactNode> {
  const card = await requireCard((await params).id);
  const query = await queryOf(searchParams);
  const asked = levelIn(query);
  const level = typeof asked === "string" ? asked : "easy";
  return (
    <PageShell
      game="adsumudi"
      title={WORDS.card({ id: card.id })}
      back={{ href: "/cards", label: WORDS.title }}
      className="flex flex-col gap-4 wide:gap-6"
    >
      {typeof asked !== "string" && <p className="text-bad text-sm">{asked.message}</p>}
      <CardHelp card={card} id={card.id} level={level} path={`/cards/${card.id}`} query={query} />
      <Pager
        through="cards"
        page={card.id}
        pages={DECK.length}
        linkTo={(id) => address(`/cards/${id}`, new URLSearchParams(), { level: level === "easy" ? null : level })}
      />
      <OwnDeckNote />
    </PageShell>
  );
}
