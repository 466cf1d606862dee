import { Lightbulb, Play } from "lucide-react";
import type { ReactNode } from "react";
import type { Stop } from "@/lib/learning/path/stops";
import type { Whereabouts } from "@/lib/learning/path/whereabouts";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { LAND_NAMES } from "@/lib/play/learning-words/path";
import { STOP_IDEAS } from "@/lib/play/learning-words/stop-notes";
import { gameOf } from "@/lib/play/list";
import { ButtonLink } from "@/lib/ui/button";
import { ProgressBar } from "./stop-button";
import { stateOf } from "./whereabouts";

const WORDS = wordsOf("mapScreen");
const MAP_WORDS = wordsOf("mapNames");

/** What a stop is about, and the ways to play it. No stop is locked. */
export function StopDetails({ stop, where }: { readonly stop: Stop; readonly where: Whereabouts }): ReactNode {
  const state = stateOf(stop.id, where);
  const progress = where.progress(stop);
  const { family, Cover } = gameOf(stop.deals[0].game);
  const games = new Set(stop.deals.map(({ game }) => gameOf(game).name));
  const visit = `/today?stop=${stop.id}`;
  return (
    <>
      <div data-game={family} className="flex items-center gap-3 rounded-2xl bg-tint p-3">
        <div aria-hidden className="size-24 shrink-0 cramped:hidden tight:size-16">
          <Cover />
        </div>
        <div className="grid gap-1">
          <p className="text-sm text-soft">{MAP_WORDS.place({ number: stop.number, land: LAND_NAMES[stop.land] })}</p>
          <p data-read="" className="font-medium leading-snug tablet:text-lg">
            {STOP_IDEAS[stop.id]}
          </p>
          <p className="text-accent text-sm">{WORDS.playedIn({ games: listed([...games]) })}</p>
        </div>
      </div>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <p data-read="">{WORDS.about[state]}</p>
        {(state === "present" || (state === "ahead" && progress > 0)) && (
          <ProgressBar progress={progress} className="h-3 flex-1 basis-32" />
        )}
      </div>
      <div className="flex flex-wrap gap-3 *:flex-auto">
        <ButtonLink tone="main" href={visit} data-autofocus>
          <Play className="fill-current" />
          {WORDS.play[state]}
        </ButtonLink>
        <ButtonLink href={`${visit}&lesson`}>
          <Lightbulb />
          {where.taught.includes(stop.id) ? WORDS.lessonAgain : WORDS.lesson}
        </ButtonLink>
      </div>
    </>
  );
}
