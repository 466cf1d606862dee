"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { nicknameWords } from "@/lib/people/accounts/nickname-words";
import { wordsOf } from "@/lib/platform/language/words";
import { playingId } from "@/lib/play/device/playing";
import { OwnMonster } from "@/lib/play/own-monster/own-monster";
import { enterAsFamily } from "@/lib/play/players/enter";
import { useKnown } from "@/lib/play/players/use-known";
import { Button } from "@/lib/ui/button";
import { NewPlayer } from "./new-player";
import { MOST_PLAYERS } from "./players";

const WORDS = wordsOf("familyPlayers");

const TILE = "w-[calc(50%-0.375rem)] max-w-52 flex-col gap-1! py-3 sm:w-44 lg:w-52";

/** A family's players, each a tap from playing, and the way to make another. */
export function FamilyPlayers(): ReactNode {
  const known = useKnown();
  const [adding, setAdding] = useState(false);
  if (!known) return null;
  const { family, pupils } = known;
  // Where pupils sign in, a player of one's own is the exception, and should not catch a child's eye.
  const isAtSchool = family.length === 0 && pupils.length > 0;
  const add = { "aria-haspopup": "dialog", onClick: () => setAdding(true) } as const;

  return (
    <section aria-label={WORDS.players} className="flex flex-col items-center gap-4">
      {isAtSchool ? (
        <Button size="small" {...add}>
          <Plus />
          {WORDS.add}
        </Button>
      ) : (
        <div className="flex w-full flex-wrap justify-center gap-x-3 gap-y-4">
          {family.map(({ id, name }) => (
            <Button
              key={id}
              tone={id === playingId() ? "main" : "plain"}
              aria-current={id === playingId() || undefined}
              className={TILE}
              onClick={() => enterAsFamily(id)}
            >
              <span className="block w-full max-w-36 short:max-w-20">
                <OwnMonster playerId={id} />
              </span>
              {nicknameWords(name)}
            </Button>
          ))}
          {family.length < MOST_PLAYERS && (
            <Button className={TILE} {...add}>
              <span className="my-3 grid size-20 place-items-center rounded-full border-2 border-ink border-dashed short:my-0">
                <Plus className="size-10" strokeWidth={3} />
              </span>
              {WORDS.add}
            </Button>
          )}
        </div>
      )}
      {family.length === 0 && !isAtSchool && (
        <p data-read="" className="max-w-sm text-balance text-center text-soft">
          {WORDS.why}
        </p>
      )}
      {adding && <NewPlayer family={family} onClose={() => setAdding(false)} />}
    </section>
  );
}
