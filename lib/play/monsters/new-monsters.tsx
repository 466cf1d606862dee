import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { collect } from "@/lib/play/device/feats";
import { announce } from "@/lib/play/device/outbox/watch";
import { Monster } from "@/lib/ui/monster";
import type { Feat, Monsters } from "./feats";

const WORDS = wordsOf("newMonster");

const SHOWN_FOR = 4500;

interface NewMonstersProps {
  readonly playerId: string;
  readonly monsters: Monsters;
  /** Every feat of theirs in the game on show, whether new or not. */
  readonly feats: readonly Feat[];
  /** Their name, where several share the screen. */
  readonly finder?: string;
}

/** Adds to a player's collection, and shows each newcomer for a moment. It takes no tap, so play goes on beneath it. */
export function NewMonsters({ playerId, monsters, feats, finder }: NewMonstersProps): ReactNode {
  const [queue, setQueue] = useState<readonly Feat[]>([]);
  const keep = useEffectEvent(async (): Promise<void> => {
    // Where storage is full or blocked, a monster that could not be kept is not promised.
    const fresh = await collect(playerId, feats).catch(() => []);
    if (fresh.length === 0) return;
    setQueue((waiting) => [...waiting, ...fresh]);
    announce("played");
  });
  const earned = feats.join();
  useEffect(() => {
    if (earned) void keep();
  }, [earned]);

  const [feat] = queue;
  useEffect(() => {
    if (!feat) return undefined;
    const timer = setTimeout(() => setQueue((waiting) => waiting.slice(1)), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [feat]);

  const monster = feat && monsters[feat];
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-2 top-0.5 roomy:top-2 z-40 flex justify-center"
    >
      {monster && (
        <p
          key={feat}
          data-read=""
          className="piece flex flex-nowrap items-center gap-2 rounded-2xl bg-yellow py-0.5 pe-3 ps-2 [--lift:0.1875rem] roomy:gap-3 roomy:py-1.5 roomy:pe-5 text-on-yellow motion-safe:animate-pop"
        >
          <Monster
            breed={monster.breed}
            number={monster.badge}
            mood="hungry"
            label={null}
            className="w-11 roomy:w-20"
          />
          <span className="text-xs roomy:text-lg">
            <b className="block font-display font-semibold text-[1.5em] leading-tight">
              {finder ? WORDS.found({ finder, monster: monster.name }) : WORDS.youFound({ monster: monster.name })}
            </b>{" "}
            {monster.task}
          </span>
        </p>
      )}
    </div>
  );
}
