"use client";

import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { loadFeats } from "@/lib/play/device/feats";
import { useWatched } from "@/lib/play/device/outbox/watch";
import { playingId } from "@/lib/play/device/playing";
import { GAMES } from "@/lib/play/list";
import type { Collectable } from "@/lib/play/monsters/feats";
import { ChipLink } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { Monster } from "@/lib/ui/monster";

const WORDS = wordsOf("monsterFriends");

const WITH_MONSTERS = GAMES.filter(({ monsters }) => Object.keys(monsters).length > 0);

async function allFound(): Promise<ReadonlySet<string>> {
  const found = await Promise.all([loadFeats(playingId()), ...GAMES.map((game) => game.storedFeats?.() ?? [])]);
  return new Set(found.flat());
}

/** The friends of a player's own monster: those that they have found, and how to find the rest. */
export function MonsterFriends(): ReactNode {
  const found = useWatched(allFound);
  const all = GAMES.flatMap(({ monsters }) => Object.keys(monsters));
  const count = all.filter((feat) => found?.has(feat)).length;
  return (
    <section className="flex flex-col gap-4">
      <div>
        <h2 className="text-3xl">{WORDS.title}</h2>
        <p className="text-soft">{count > 0 ? WORDS.found({ count, all: all.length }) : WORDS.none}</p>
      </div>
      {WITH_MONSTERS.map(({ family, name, href, monsters }) => (
        <section key={family} data-game={family} className="flex flex-col gap-3">
          <div className="flex items-center justify-between gap-3">
            <h3 className="text-xl">{name}</h3>
            <ChipLink href={href} aria-label={WORDS.playGame({ game: name })}>
              {WORDS.play}
            </ChipLink>
          </div>
          <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(8.5rem,100%),1fr))] gap-x-3 gap-y-4">
            {Object.entries(monsters).map(([feat, monster]) => (
              <MonsterCard key={feat} monster={monster} found={found?.has(feat) ?? false} />
            ))}
          </ul>
        </section>
      ))}
    </section>
  );
}

function MonsterCard({ monster, found }: { readonly monster: Collectable; readonly found: boolean }): ReactNode {
  const { name, task, badge, breed } = monster;
  return (
    <li
      className={classNames(
        "flex flex-col items-center gap-1 rounded-3xl p-3 text-center",
        found ? "piece bg-tint" : "border-2 border-soft/45 border-dashed",
      )}
    >
      <Monster
        breed={breed}
        number={badge}
        label={null}
        className={classNames(
          "w-20 [content-visibility:auto] **:animate-none!",
          !found && "opacity-25 brightness-0 dark:invert",
        )}
      />
      <h4 className={classNames("font-display font-semibold text-lg", !found && "text-soft")}>
        {found ? name : WORDS.hiding}
      </h4>
      <p className="text-sm text-soft">{task}</p>
    </li>
  );
}
