"use client";

import { memo, type ReactNode, useDeferredValue, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { changeMonsterChoice } from "@/lib/play/device/own-monster";
import { playingId } from "@/lib/play/device/playing";
import { Button } from "@/lib/ui/button";
import { Choice } from "@/lib/ui/choice";
import { BODIES, type Body } from "@/lib/ui/monster-looks/look";
import { Problem } from "@/lib/ui/problem";
import { type MonsterName, NAMES } from "./names";
import { Portrait } from "./portrait";
import { useGrown } from "./use-grown";

const WORDS = wordsOf("monsterChooser");
const NAME_WORDS = wordsOf("monsterNames");

interface MonsterChooserProps {
  /** By default, whoever is playing. */
  readonly playerId?: string;
  readonly onDone: () => void;
}

/** A body, a name, and one tap to keep them. Whatever the monster has gained stays with it. */
export function MonsterChooser({ playerId, onDone }: MonsterChooserProps): ReactNode {
  const grown = useGrown(playerId);
  const [picked, setPicked] = useState<{ readonly body?: Body; readonly name?: MonsterName }>({});
  const [failed, setFailed] = useState(false);
  // A monster is slow to draw, so it smiles just after the tap that picks it.
  const smiling = useDeferredValue(picked.body) ?? grown?.look.body;
  if (!grown) return null;
  const { body = grown.look.body, name = grown.name } = picked;

  function keep(): void {
    // What was not touched may be a newer version's choice, which is only drawn as the default.
    const changed = {
      ...((picked.body || !grown?.chosen) && { body }),
      ...(picked.name && { name }),
    };
    changeMonsterChoice(playerId ?? playingId(), changed).then(onDone, () => setFailed(true));
  }

  return (
    <div className="flex w-full flex-col gap-3">
      <Choice
        legend={WORDS.pickBody}
        className="grid grid-cols-3 sm:grid-cols-6"
        value={body}
        onChange={(next) => setPicked({ ...picked, body: next })}
        options={BODIES.map((each) => ({
          value: each,
          label: (
            <>
              <BodyPortrait body={each} smiles={each === smiling} />
              <span className="sr-only">{WORDS.bodies[each]}</span>
            </>
          ),
        }))}
      />
      <Choice
        legend={WORDS.pickName}
        className="grid grid-cols-4 *:px-0 sm:grid-cols-5 cramped:grid-cols-2"
        value={name}
        onChange={(next) => setPicked({ ...picked, name: next })}
        options={NAMES.map((each) => ({ value: each, label: NAME_WORDS[each] }))}
      />
      <Problem>{failed && WORDS.notSaved}</Problem>
      <Button tone="main" className="sticky bottom-3" onClick={keep}>
        {WORDS.keep({ name: NAME_WORDS[name] })}
      </Button>
    </div>
  );
}

const BodyPortrait = memo(function BodyPortrait({ body, smiles }: { body: Body; smiles: boolean }): ReactNode {
  return <Portrait look={{ body }} mood={smiles ? "happy" : "idle"} className="w-18 max-w-full" />;
});
