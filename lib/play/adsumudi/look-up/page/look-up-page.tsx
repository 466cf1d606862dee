import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import type { Card } from "@/lib/games/adsumudi/card";
import { DECK } from "@/lib/games/adsumudi/deck";
import { wordsOf } from "@/lib/platform/language/words";
import { address } from "@/lib/platform/query";
import { ChipLink } from "@/lib/ui/chip";
import { PageShell } from "@/lib/ui/page-shell";
import { lookUp } from "../look-up";
import { queryFor } from "../query";
import { readRequest } from "../request";
import { CardForm } from "./card-form";
import { CardHelp } from "./card-help";
import { OwnDeckNote } from "./own-deck-note";

const WORDS = wordsOf("lookUp");

/** Drawn from the address alone: by the server, or on the device when the server is away. */
export function LookUpPage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const request = readRequest(query);
  if (request.show === "form") {
    return (
      <PageShell game="adsumudi" title={WORDS.title}>
        <CardForm query={query} mistake={request.mistake} />
      </PageShell>
    );
  }

  const { card, level } = request;
  const naming = queryFor(card);
  const id = DECK.find((ours) => keyOf(ours) === keyOf(card))?.id;
  return (
    <PageShell
      game="adsumudi"
      title={WORDS.make({ target: card.target })}
      back={{ href: "/solve", label: WORDS.another }}
      className="flex flex-col gap-4 wide:gap-6"
      chips={
        <ChipLink href={address("/solve", naming, { level, change: "yes" })}>
          <Pencil /> {WORDS.change}
        </ChipLink>
      }
    >
      <CardHelp card={lookUp(card)} id={id} level={level} path="/solve" naming={naming} query={query} />
      {id ? <OwnDeckNote /> : <p className="mt-1 text-sm text-soft">{WORDS.ownStars}</p>}
    </PageShell>
  );
}

function keyOf({ numbers, target }: Card): string {
  return `${numbers.toSorted()} ${target}`;
}
