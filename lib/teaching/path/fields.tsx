"use client";

import type { ReactNode } from "react";
import { CURRICULA } from "@/lib/learning/curriculum";
import { LANDS } from "@/lib/learning/path/stop";
import { getStop, STOPS } from "@/lib/learning/path/stops";
import type { StopWork } from "@/lib/learning/settable";
import { wordsOf } from "@/lib/platform/language/words";
import { LAND_NAMES, STOP_TITLES } from "@/lib/play/learning-words/path";
import { gameOf } from "@/lib/play/list";
import type { FieldsProps } from "@/lib/teaching/descriptor";
import { formFor } from "@/lib/teaching/list";
import { Choice } from "@/lib/ui/choice";

const WORDS = wordsOf("stopWork");
const SESSION_WORDS = wordsOf("sessionWork");

export function StopFields({ draft, onChange }: FieldsProps<StopWork>): ReactNode {
  const chosen = getStop(draft.practice.stop);
  const land = chosen?.land ?? LANDS[0];
  const codes = CURRICULA.flatMap((curriculum) => {
    const code = chosen?.codes[curriculum];
    return code ? WORDS.codes[curriculum]({ code }) : [];
  });
  function choose(id = ""): void {
    const deal = getStop(id)?.deals[0];
    // Ten cards take about as long as two games, so the amount starts afresh with another game.
    const amount = deal && deal.game !== chosen?.deals[0].game ? formFor(deal).usual.amount : draft.amount;
    onChange({ ...draft, amount, practice: { game: "path", stop: id } });
  }
  return (
    <>
      <Choice
        className="flex flex-wrap sm:grid sm:grid-cols-3"
        legend={WORDS.land}
        options={LANDS.map((value) => ({ value, label: LAND_NAMES[value] }))}
        value={land}
        onChange={(wanted) => choose(STOPS.find((stop) => stop.land === wanted)?.id)}
      />
      <Choice<string>
        className="flex flex-wrap sm:grid sm:grid-cols-3"
        legend={WORDS.stop}
        options={STOPS.filter((stop) => stop.land === land).map(({ id, number }) => ({
          value: id,
          label: WORDS.numbered({ number, stop: STOP_TITLES[id] }),
        }))}
        value={draft.practice.stop}
        onChange={choose}
      />
      {chosen && <p className="text-sm text-soft">{WORDS.playedIn({ game: gameOf(chosen.deals[0].game).name })}</p>}
      {codes.length > 0 && <p className="text-sm text-soft">{codes.join(" ")}</p>}
      <p className="text-sm text-soft">{WORDS.explained}</p>
    </>
  );
}

export function SessionFields(): ReactNode {
  return [SESSION_WORDS.explained, SESSION_WORDS.counted].map((sentence) => (
    <p key={sentence} className="text-sm text-soft">
      {sentence}
    </p>
  ));
}
