"use client";

import { Pencil } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Learner } from "@/lib/learning/model/model";
import { wordsOf } from "@/lib/platform/language/words";
import { loadFeats } from "@/lib/play/device/feats";
import { loadLearner } from "@/lib/play/device/learner";
import { useWatched } from "@/lib/play/device/outbox/watch";
import { playingId } from "@/lib/play/device/playing";
import { Button } from "@/lib/ui/button";
import { ChipButton } from "@/lib/ui/chip";
import { Dialog } from "@/lib/ui/dialog";
import { DressedMonster } from "@/lib/ui/monster-looks/dressed-monster";
import { Panel } from "@/lib/ui/panel";
import { MonsterChooser } from "./chooser";
import { Gains } from "./gains";
import type { Grown } from "./grown";
import { growMonster, reachedBy } from "./growth";
import { type Gain, LADDER, nextGains, type Reached } from "./ladder";
import { useGrown } from "./use-grown";
import { Wardrobe } from "./wardrobe";

const WORDS = wordsOf("monsterPage");
const GAIN_WORDS = wordsOf("monsterGains");
const NAME_WORDS = wordsOf("monsterNames");

async function loadReached(): Promise<{ readonly learner: Learner; readonly reached: Reached }> {
  const [learner, feats] = await Promise.all([loadLearner(), loadFeats(playingId()).catch(() => [])]);
  return { learner, reached: reachedBy(learner, feats, Date.now()) };
}

/** The player's own monster, what it gains next, and all that it can wear. */
export function MonsterScreen(): ReactNode {
  const grown = useGrown();
  return grown ? <Shown grown={grown} /> : <div className="min-h-dvh" />;
}

/** What has been learnt is slow to read, so that waits until the monster is on show. */
function Shown({ grown }: { readonly grown: Grown }): ReactNode {
  const { learner, reached } = useWatched(loadReached) ?? {};
  const [fresh, setFresh] = useState<readonly Gain[]>([]);
  // Facts are learnt in free play too, which has no ending at which to grow.
  useEffect(() => {
    if (learner) void growMonster(learner).then((gains) => setFresh((before) => [...before, ...gains]));
  }, [learner]);

  return (
    <div className="grid grid-cols-[100%] items-start gap-x-8 gap-y-5 wide:grid-cols-[minmax(0,1fr)_minmax(0,2fr)]">
      <Stage grown={grown} />
      <div className="flex flex-col gap-4">
        {fresh.length > 0 && (
          <Panel look="notice">
            <Gains gains={fresh} besideWardrobe />
          </Panel>
        )}
        <ul className="grid grid-cols-2 gap-2 empty:hidden sm:gap-3">
          {nextGains(grown.gains).map((gain) => (
            <Next key={gain.part} gain={gain} grown={grown} count={reached?.[gain.by]} />
          ))}
        </ul>
        <Wardrobe grown={grown} />
      </div>
    </div>
  );
}

function Stage({ grown: { name, look, chosen, gains } }: { readonly grown: Grown }): ReactNode {
  const [choosing, setChoosing] = useState(false);
  return (
    <section className="piece flex items-center justify-center gap-2 rounded-4xl bg-yellow/25 p-3 text-center wide:flex-col roomy:p-6">
      <DressedMonster look={look} className="w-[52%] max-w-[min(20rem,48dvh)] wide:w-full" />
      <div className="flex flex-col items-center gap-2 pb-1">
        <h2 className="text-3xl roomy:text-5xl">{NAME_WORDS[name]}</h2>
        <p className="text-sm">{WORDS.gained({ count: gains.length, all: LADDER.length })}</p>
        {chosen ? (
          <ChipButton aria-haspopup="dialog" onClick={() => setChoosing(true)}>
            <Pencil /> {WORDS.change}
          </ChipButton>
        ) : (
          <Button tone="main" size="small" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
            {WORDS.choose}
          </Button>
        )}
      </div>
      <Dialog open={choosing} onClose={() => setChoosing(false)} title={WORDS.choose}>
        <MonsterChooser onDone={() => setChoosing(false)} />
      </Dialog>
    </section>
  );
}

interface NextProps {
  readonly gain: Gain;
  readonly grown: Grown;
  /** Of the stops or facts that bring it, once that has been read. */
  readonly count?: number;
}

function Next({ gain, grown: { look }, count }: NextProps): ReactNode {
  return (
    <li className="flex items-center gap-x-2 rounded-2xl border-2 border-line bg-surface p-1.5 max-[22.5rem]:flex-col max-[22.5rem]:text-center">
      <DressedMonster look={{ body: look.body, [gain.slot]: gain.part }} className="w-14 **:animate-none! roomy:w-24" />
      <p className="text-soft text-xs roomy:text-base">
        <b className="block font-display font-semibold text-[1.25em] text-ink leading-tight">
          {WORDS.next({ part: GAIN_WORDS.parts[gain.part] })}
        </b>{" "}
        {count !== undefined && count < gain.at && WORDS.toGo[gain.by]({ count: gain.at - count })}
      </p>
    </li>
  );
}
