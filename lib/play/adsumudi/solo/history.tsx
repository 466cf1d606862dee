"use client";

import { type ReactNode, useState } from "react";
import { isUnaided } from "@/lib/games/adsumudi/solo/credit";
import { bestsAt } from "@/lib/games/adsumudi/solo/progress";
import type { SoloState } from "@/lib/games/adsumudi/solo/rules";
import { LEVELS } from "@/lib/games/level";
import { printExpression } from "@/lib/math/print";
import { dateFormat } from "@/lib/platform/language/formats";
import { listed, separator } from "@/lib/platform/language/lists";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { useWatched } from "@/lib/play/device/outbox/watch";
import { isPerson, playingId } from "@/lib/play/device/playing";
import { Button, ButtonLink } from "@/lib/ui/button";
import { Chip } from "@/lib/ui/chip";
import { Empty } from "@/lib/ui/empty";
import { Equation } from "@/lib/ui/equation";
import { Link } from "@/lib/ui/link";
import { Panel } from "@/lib/ui/panel";
import { Stars } from "@/lib/ui/stars";
import { loadCards, type PlayedCard } from "./endless";

const WORDS = wordsOf("adsumudiHistory");

const PAGE = 30;
const DAY = { day: "numeric", month: "short" } as const;

/** A card can wait for days after it is dealt. */
function finishedAt({ startedAt, events }: PlayedCard["record"]): number {
  return startedAt + (events.at(-1)?.at ?? 0);
}

function finishedCards(): Promise<readonly PlayedCard[] | "blocked"> {
  return loadCards().then(
    (all) => all.filter(({ state }) => state.outcome).sort((a, b) => finishedAt(a.record) - finishedAt(b.record)),
    () => "blocked",
  );
}

/** A player's bests and past cards, worked out from the records on this device. */
export function History(): ReactNode {
  const cards = useWatched(finishedCards);
  const [shown, setShown] = useState(PAGE);

  if (!cards) return null;
  if (cards === "blocked" || cards.length === 0) {
    return (
      <Empty
        title={WORDS.none}
        mood="hungry"
        action={
          <ButtonLink tone="main" href="/adsumudi/solo">
            {WORDS.play}
          </ButtonLink>
        }
      >
        {cards === "blocked" ? WORDS.blocked : WORDS.howToBegin}
      </Empty>
    );
  }

  return (
    <>
      <section className="flex flex-col gap-3">
        <h2 className="text-xl">{WORDS.bests}</h2>
        <PersonalBests cards={cards.map(({ state }) => state)} />
      </section>
      <section className="flex flex-col gap-3">
        <h2 className="text-xl">{WORDS.cards}</h2>
        <ol aria-label={WORDS.cards} className="grid gap-2 md:grid-cols-2">
          {cards
            .slice(-shown)
            .reverse()
            .map((card) => (
              <PastCard key={card.record.id} {...card} />
            ))}
        </ol>
        {shown < cards.length && (
          <Button className="self-center" onClick={() => setShown(shown + PAGE)}>
            {WORDS.older}
          </Button>
        )}
        {!isPerson(playingId()) && <p className="text-sm text-soft">{WORDS.deviceOnly}</p>}
      </section>
    </>
  );
}

function PersonalBests({ cards }: { readonly cards: readonly SoloState[] }): ReactNode {
  const rows = (["standard", "junior"] as const)
    .flatMap((deck) => LEVELS.map((level) => ({ deck, level, ...bestsAt(cards, deck, level) })))
    .filter(({ solved }) => solved > 0);
  if (rows.length === 0) return <p className="text-soft">{WORDS.noBests}</p>;
  return (
    <ul aria-label={WORDS.bests} className="grid gap-x-3 gap-y-4 sm:grid-cols-2">
      {rows.map(({ deck, level, hardest, ...counts }) => (
        <li key={deck + level} className="piece flex flex-col gap-2 rounded-3xl bg-tint p-4">
          <h3 className="text-2xl">
            {deck === "junior" ? WORDS.junior({ level: LEVEL_NAMES[level] }) : LEVEL_NAMES[level]}
          </h3>
          <dl className="grid grid-cols-3 cramped:grid-cols-1 gap-2">
            {(["solved", "unaided", "longestRun"] as const).map((name) => (
              <div key={name} className="flex flex-col-reverse justify-end">
                <dt className="text-sm text-soft">{WORDS.counts[name]}</dt>
                <dd className="font-display font-semibold text-4xl text-accent">{maths(counts[name])}</dd>
              </div>
            ))}
          </dl>
          {hardest && <p className="text-sm text-soft">{WORDS.trickiest({ answer: <Answer state={hardest} /> })}</p>}
        </li>
      ))}
    </ul>
  );
}

function PastCard({ record, state }: PlayedCard): ReactNode {
  const { card, level, stars } = state.setup;
  const solved = state.outcome?.kind === "solved";
  const unaided = state.slips > 0 ? WORDS.secondTry : WORDS.unaided;
  const how = isUnaided(state) ? unaided : solved ? WORDS.helped : WORDS.skipped;
  return (
    <li>
      <Panel className="flex h-full flex-wrap items-center justify-between gap-x-3 py-2!">
        <Link
          href={`/solve?numbers=${card.numbers}&target=${card.target}&level=${level}`}
          className="flex min-h-11 basis-full items-center hover:underline"
        >
          <Answer state={state} />
        </Link>
        <span className="text-sm text-soft">
          {stars && <Stars count={stars} />} {LEVEL_NAMES[level]}
          {separator()}
          {dateFormat(DAY).format(finishedAt(record))}
        </span>
        <Chip>{how}</Chip>
      </Panel>
    </li>
  );
}

function Answer({ state: { outcome, setup } }: { readonly state: SoloState }): ReactNode {
  const { numbers, target } = setup.card;
  return (
    <span className="font-display font-semibold text-ink text-lg">
      {outcome?.kind === "solved" ? (
        <Equation>{`${printExpression(outcome.expression)} = ${target}`}</Equation>
      ) : (
        WORDS.unsolved({ target, numbers: listed(numbers, "comma") })
      )}
    </span>
  );
}
