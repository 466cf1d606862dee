import { type ReactNode, useDeferredValue, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Choice } from "@/lib/ui/choice";
import { type Look, type Part, SLOTS, type Slot } from "@/lib/ui/monster-looks/look";
import { Problem } from "@/lib/ui/problem";
import type { Grown } from "./grown";
import { LADDER } from "./ladder";
import { LockedTile, PartTile } from "./part-tile";
import { useWearing } from "./use-wearing";

const WORDS = wordsOf("monsterPage");
const GAIN_WORDS = wordsOf("monsterGains");

/** The whole ladder, a slot at a time: what can be worn now, and what brings the rest. */
export function Wardrobe({ grown: { look, gains } }: { readonly grown: Grown }): ReactNode {
  const [wanted, setWanted] = useState<Slot>("hat");
  const slot = useDeferredValue(wanted);
  const { wear, problem } = useWearing();
  const wearingOnly = (part?: Part): Look => ({ body: look.body, coat: look.coat, [slot]: part });

  return (
    <div className="flex flex-col gap-3">
      <Choice
        legend={WORDS.wardrobe}
        className="grid grid-cols-3 *:px-0 min-[22.5rem]:grid-cols-6"
        value={wanted}
        onChange={setWanted}
        options={SLOTS.map((each) => ({ value: each, label: WORDS.slots[each] }))}
      />
      <ul
        aria-label={WORDS.slots[slot]}
        className="grid grid-cols-[repeat(auto-fill,minmax(5rem,1fr))] gap-x-1.5 gap-y-2.5 sm:grid-cols-[repeat(auto-fill,minmax(5.75rem,1fr))] sm:gap-3"
      >
        <li>
          <PartTile
            look={wearingOnly()}
            name={slot === "coat" ? WORDS.ownColour : WORDS.nothing}
            worn={!look[slot]}
            onTap={() => wear(slot)}
          />
        </li>
        {LADDER.filter((gain) => gain.slot === slot).map((gain, place) => {
          const tile = { look: wearingOnly(gain.part), name: GAIN_WORDS.parts[gain.part] };
          return (
            // By place, so that each monster changes its part and is not drawn afresh.
            <li key={place}>
              {gains.includes(gain) ? (
                <PartTile {...tile} worn={look[slot] === gain.part} onTap={() => wear(slot, gain.part)} />
              ) : (
                <LockedTile {...tile} needs={WORDS.needs[gain.by]({ count: gain.at })} />
              )}
            </li>
          );
        })}
      </ul>
      <Problem>{problem}</Problem>
    </div>
  );
}
