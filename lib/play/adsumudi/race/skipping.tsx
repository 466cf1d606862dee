import { Check, SkipForward } from "lucide-react";
import { type ReactNode, startTransition, useOptimistic, useState } from "react";
import type { Seat } from "@/lib/games/game";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipButton } from "@/lib/ui/chip";
import { useKeys } from "@/lib/ui/use-keys";
import { callKey, mySeats, type RaceProps, SKIP_KEY } from "./seating";

const WORDS = wordsOf("adsumudiRace");

/** Skipping needs everyone. Where several share the screen, each agrees with a chip of their own, or Shift and their key. */
export function Skipping({ table }: { readonly table: RaceProps }): ReactNode {
  const { view, occupants, presenting, send, moveOn } = table;
  const { racers } = view.game;
  const [asked, setAsked] = useState(false);
  const mine = mySeats(occupants);
  const [agreed, showAtOnce] = useOptimistic(racers.map(({ skips }) => skips));
  function vote(seat: Seat): void {
    startTransition(async () => {
      showAtOnce(agreed.with(seat, !agreed[seat]));
      await send(seat, { type: "skip", agree: !agreed[seat] });
    });
  }

  const [only] = mine.length === 1 ? mine : [];
  // A presenter skips for everyone, having asked the class aloud.
  const forAll = presenting || mine.length === 0 ? moveOn : null;
  const skip = forAll ?? (only === undefined ? () => setAsked(true) : () => vote(only));

  useKeys(({ key, code, shiftKey }) => {
    if (key.toUpperCase() === SKIP_KEY) return skip;
    // With Shift, some of an Arabic keyboard's letters write a sign such as "~" or "/", so only their place is known.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^Key/, "");
    const seat = mine.find((one) => callKey(table, one) === letter);
    return shiftKey && !presenting && seat !== undefined ? () => vote(seat) : undefined;
  });

  if (mine.length === 0 && !forAll) return null;
  if (only === undefined && !forAll && (asked || racers.some(({ skips }) => skips))) {
    return (
      <fieldset className="my-auto min-w-0">
        <legend className="w-full text-center text-soft text-xs tight:leading-none roomy:mb-2 roomy:text-base">
          {WORDS.whoAgrees}
        </legend>
        <div className="flex flex-wrap justify-center gap-0.5 tight:gap-y-0 tablet:gap-1.5">
          {mine.map((seat) => (
            <ChipButton
              key={seat}
              autoFocus={asked && seat === mine[0]}
              aria-pressed={agreed[seat]}
              onClick={() => vote(seat)}
              className="basis-[23%] gap-0.5! px-0! not-tablet:text-xs"
            >
              {agreed[seat] && <Check strokeWidth={3} />}
              <bdi>{occupants[seat]?.name}</bdi>
            </ChipButton>
          ))}
        </div>
      </fieldset>
    );
  }
  const own = (
    <ChipButton
      aria-pressed={only === undefined || forAll ? undefined : agreed[only]}
      aria-keyshortcuts={SKIP_KEY}
      onClick={skip}
      className="px-6! roomy:min-h-13 roomy:text-lg"
    >
      <SkipForward />
      {WORDS.skip}
    </ChipButton>
  );
  // Someone at another screen may never answer, so a host who has asked can insist.
  const insist = !forAll && only !== undefined && racers[only]?.skips && moveOn;
  return (
    <div className="m-auto flex flex-wrap justify-center gap-1">
      {own}
      {insist && <ChipButton onClick={insist}>{WORDS.skipForAll}</ChipButton>}
    </div>
  );
}
