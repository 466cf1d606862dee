"use client";

import { Check, Play } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { useWatched } from "@/lib/play/device/outbox/watch";
import { loadTodayState } from "@/lib/play/device/today";
import { useGrown } from "@/lib/play/own-monster/use-grown";
import { ButtonLink } from "@/lib/ui/button";
import { Link } from "@/lib/ui/link";
import { DressedMonster } from "@/lib/ui/monster-looks/dressed-monster";
import { HomeAssignments } from "./home-assignments";
import { loadPresentStop } from "./present-stop";

const WORDS = wordsOf("todayBox");

/** The player's monster at their present stop, and the one button. What is read from the device has its room kept. */
export function TodayBox(): ReactNode {
  const stop = useWatched(loadPresentStop);
  const known = useWatched(loadTodayState);
  const look = useGrown()?.look;
  const state = known ?? "fresh";
  return (
    <section
      aria-label={WORDS.title}
      className="piece isolate flex flex-1 flex-col gap-2.5 overflow-hidden rounded-3xl bg-surface p-3 pb-4 tablet:gap-4 tablet:rounded-4xl tablet:p-6 tight:gap-1.5 tight:p-2 tight:pb-3"
    >
      <div className="text-center *:min-h-lh">
        <p className="text-sm text-soft tablet:text-lg tight:text-xs">{stop?.place}</p>
        <p data-read="" className="font-display font-semibold text-3xl leading-[1.1] tablet:text-5xl tight:text-2xl">
          {stop?.title}
        </p>
        <p data-read="" className="text-sm text-soft tablet:text-lg tight:text-xs">
          {known && WORDS.note[known]}
        </p>
      </div>
      <div className="relative min-h-11 flex-1">
        {stop?.scenery}
        <div className="absolute inset-0 flex items-end justify-center [container-type:size]">
          <Link
            href="/monsters"
            aria-label={WORDS.monster}
            className="aspect-square w-[min(100cqh,60cqw)] rounded-3xl transition active:scale-95"
          >
            {look && <DressedMonster look={look} mood={state === "done" ? "happy" : "idle"} />}
          </Link>
        </div>
      </div>
      <HomeAssignments />
      <ButtonLink
        href="/today"
        tone={state === "done" ? "plain" : "main"}
        size="large"
        className="tablet:min-h-20 tablet:text-4xl tight:min-h-12 tight:text-2xl"
      >
        {state === "done" ? <Check strokeWidth={3} /> : <Play className="fill-current" />}
        {WORDS.play[state]}
      </ButtonLink>
    </section>
  );
}
