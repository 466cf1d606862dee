"use client";

import { Check } from "lucide-react";
import { memo, type ReactNode, useDeferredValue, useLayoutEffect, useRef, useState } from "react";
import { LANDS, type Land } from "@/lib/learning/path/stop";
import { STOPS, type Stop, type StopId } from "@/lib/learning/path/stops";
import type { Whereabouts } from "@/lib/learning/path/whereabouts";
import { withWords, wordsOf } from "@/lib/platform/language/words";
import { finishLearnt } from "@/lib/play/device/journey";
import { announce, useWatched } from "@/lib/play/device/outbox/watch";
import { LAND_NAMES, STOP_TITLES } from "@/lib/play/learning-words/path";
import { Chip } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { Dialog } from "@/lib/ui/dialog";
import { TopBar } from "@/lib/ui/top-bar";
import { AT_PLACE, placed } from "./places";
import { StopButton } from "./stop-button";
import { StopDetails } from "./stop-details";
import { loadWhereabouts, stateOf } from "./whereabouts";

const WORDS = wordsOf("mapScreen");
const MAP_WORDS = wordsOf("mapNames");

/** What was learnt in free play, or on another device, is finished here for good. */
async function catchUp(): Promise<Whereabouts> {
  const learner = await (await withWords(import("@/lib/play/device/learner"))).loadLearner();
  if ((await finishLearnt(learner)).length > 0) announce("played");
  return loadWhereabouts(learner);
}

/** Sizes follow the map's width, but never fall below what a finger and an eye need. */
const SIZES =
  "[--disc:max(44px,15cqw)] [--name:38cqw] text-[length:max(0.8rem,4cqw)] wide-map:[--disc:max(44px,5.4cqw)] wide-map:[--name:15.5cqw] wide-map:text-[length:max(0.75rem,1.45cqw)]";

/** `children` is the drawing, which comes from the server so that it costs no script. */
export function MapScreen({ children }: { readonly children: ReactNode }): ReactNode {
  const where = useWatched(catchUp);
  const [tapped, setTapped] = useState<Stop | null>(null);
  const opened = useDeferredValue(tapped);
  const frame = useRef<HTMLElement>(null);
  const here = where && (where.present ?? STOPS.filter(({ id }) => where.finished.includes(id)).at(-1))?.id;

  useLayoutEffect(() => {
    const map = frame.current;
    if (!here || !map) return;
    // The drawing is scaled by its width, so a device that is turned would otherwise lose its place.
    let shownAt = 0;
    const watcher = new ResizeObserver(() => {
      if (map.clientWidth !== shownAt) map.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
      shownAt = map.clientWidth;
    });
    watcher.observe(map);
    return () => watcher.disconnect();
  }, [here]);

  return (
    <div className="gutters flex h-dvh flex-col gap-2 tight:gap-1">
      <TopBar title={MAP_WORDS.title} chips={where && <Count finished={where.finished.length} />} />
      <main className="piece min-h-0 flex-1 overflow-hidden rounded-3xl bg-tint">
        <section
          ref={frame}
          tabIndex={-1}
          aria-label={WORDS.lands}
          className="@container h-full overflow-y-auto overflow-x-hidden overscroll-contain"
        >
          <div className={classNames("relative", SIZES, where ? "motion-safe:animate-appear" : "invisible")}>
            {children}
            {where &&
              LANDS.map((land) => <LandStops key={land} land={land} where={where} here={here} onOpen={setTapped} />)}
          </div>
        </section>
      </main>
      <Dialog open={opened !== null} onClose={() => setTapped(null)} title={opened ? STOP_TITLES[opened.id] : ""}>
        {opened && where && <StopDetails stop={opened} where={where} />}
      </Dialog>
    </div>
  );
}

function Count({ finished }: { readonly finished: number }): ReactNode {
  return (
    <Chip role="img" aria-label={WORDS.countAloud({ finished, all: STOPS.length })}>
      <Check strokeWidth={3} className="text-good" />
      {WORDS.count({ finished, all: STOPS.length })}
    </Chip>
  );
}

interface LandStopsProps {
  readonly land: Land;
  readonly where: Whereabouts;
  readonly here: StopId | null | undefined;
  readonly onOpen: (stop: Stop) => void;
}

const LandStops = memo(function LandStops({ land, where, here, onOpen }: LandStopsProps): ReactNode {
  const stops = STOPS.filter((stop) => stop.land === land);
  return (
    <>
      <h2
        style={placed(land, "sign")}
        className={classNames(
          AT_PLACE,
          "piece -translate-1/2 -rotate-2 whitespace-nowrap rounded-[0.4em] bg-paper px-[0.7em] py-[0.15em] text-[length:min(1.5em,7cqw)] [--lift:0.15em]",
        )}
      >
        {LAND_NAMES[land]}
      </h2>
      <ol start={stops[0]?.number}>
        {stops.map((stop, place) => (
          <li
            key={stop.id}
            style={placed(land, place)}
            className={classNames(AT_PLACE, "-translate-x-1/2 -mt-[calc(var(--disc)/2)]")}
          >
            <StopButton
              stop={stop}
              state={stateOf(stop.id, where)}
              progress={where.progress(stop)}
              here={stop.id === here}
              onOpen={() => onOpen(stop)}
            />
          </li>
        ))}
      </ol>
    </>
  );
});
