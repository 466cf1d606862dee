"use client";

import { type ReactNode, useState } from "react";
import { isUnaided } from "@/lib/games/adsumudi/solo/credit";
import { bestsAt } from "@/lib/games/adsumudi/solo/progress";
import type { SoloState } from "@/lib/games/adsumudi/solo/rules";
import { LEVELS } from "@/lib/games/level";
import { printExpression } from "@/lib/math/print";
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

const PAGE = 30;
const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });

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
        title="No cards yet"
        mood="hungry"
        action={
          <ButtonLink tone="main" href="/adsumudi/solo">
            Play
          </ButtonLink>
        }
      >
        {cards === "blocked"
          ? "This browser's storage is blocked, so your cards cannot be kept."
          : "Feed the monster, and your cards and your bests will show here."}
      </Empty>
    );
  }

  return (
    <>
      <section className="flex flex-col gap-3">
        <h2 className="text-xl">Your bests</h2>
        <PersonalBests cards={cards.map(({ state }) => state)} />
      </section>
      <section className="flex flex-col gap-3">
        <h2 className="text-xl">Your cards</h2>
        <ol aria-label="Your cards" className="grid gap-2 md:grid-cols-2">
          {cards
            .slice(-shown)
            .reverse()
            .map((card) => (
              <PastCard key={card.record.id} {...card} />
            ))}
        </ol>
        {shown < cards.length && (
          <Button className="self-center" onClick={() => setShown(shown + PAGE)}>
            Show older cards
          </Button>
        )}
        {!isPerson(playingId()) && <p className="text-sm text-soft">These are kept on this device only.</p>}
      </section>
    </>
  );
}

function PersonalBests({ cards }: { readonly cards: readonly SoloState[] }): ReactNode {
  const rows = (["standard", "junior"] as const)
    .flatMap((deck) => LEVELS.map((level) => ({ deck, level, ...bestsAt(cards, deck, level) })))
    .filter(({ solved }) => solved > 0);
  if (rows.length === 0) return <p className="text-soft">Solve a card that the monster deals to set your first.</p>;
  return (
    <ul aria-label="Your bests" className="grid gap-x-3 gap-y-4 sm:grid-cols-2">
      {rows.map(({ deck, level, solved, unaided, longestRun, hardest }) => (
        <li key={deck + level} className="piece flex flex-col gap-2 rounded-3xl bg-tint p-4">
          <h3 className="text-2xl">
            {deck === "junior" && "Junior "}
            {LEVEL_NAMES[level]}
          </h3>
          <dl className="grid grid-cols-3 cramped:grid-cols-1 gap-2">
            {Object.entries({ Solved: solved, "By yourself": unaided, "Most in a row": longestRun }).map(
              ([name, count]) => (
                <div key={name} className="flex flex-col-reverse justify-end">
                  <dt className="text-sm text-soft">{name}</dt>
                  <dd className="font-display font-semibold text-4xl text-accent">{count}</dd>
                </div>
              ),
            )}
          </dl>
          {hardest && (
            <p className="text-sm text-soft">
              Trickiest: <Answer state={hardest} />
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

function PastCard({ record, state }: PlayedCard): ReactNode {
  const { card, level, stars } = state.setup;
  const solved = state.outcome?.kind === "solved";
  const unaided = state.slips > 0 ? "Second try" : "By yourself";
  const how = isUnaided(state) ? unaided : solved ? "With help" : "Skipped";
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
          {stars && <Stars count={stars} />} {LEVEL_NAMES[level]} · {DAY.format(finishedAt(record))}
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
        `${target} from ${numbers.join(", ")}`
      )}
    </span>
  );
}
