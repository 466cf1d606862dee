"use client";

import type { ReactNode } from "react";
import { classAddress, pupilAddress } from "@/lib/people/classes/pages";
import { listed } from "@/lib/platform/language/lists";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipLink } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { Empty } from "@/lib/ui/empty";
import { Link } from "@/lib/ui/link";
import { QueryPager } from "@/lib/ui/query-pager";
import { useLatest } from "@/lib/ui/use-latest";
import type { Live } from "../live";

const WORDS = wordsOf("liveClass");
const ASK_EVERY_MS = 3000;

const STATES = ["stuck", "playing", "quiet"] as const;

interface LiveScreenProps {
  readonly classId: string;
  readonly first: Live;
}

export function LiveScreen({ classId, first }: LiveScreenProps): ReactNode {
  const wanted = new URLSearchParams({ page: String(first.paging.page), find: first.paging.find ?? "" });
  const { answer, stale } = useLatest<Live>(localPath(classAddress(classId, "live/now", wanted)), ASK_EVERY_MS);
  const { pupils, paging, counts } = answer ?? first;
  const { playing, stuck } = counts;
  const status = (stuck > 0 ? WORDS.playingAndStuck : WORDS.playing)({ playing, stuck, all: counts.pupils });
  const away = pupils.filter(({ activity }) => !activity);
  const isIdle = counts.away === counts.pupils;
  return (
    <div className="flex flex-1 flex-col gap-2">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p role="status" className={stale ? "font-semibold text-bad" : "text-soft"}>
          {stale ? WORDS.stale : status}
        </p>
        <ChipLink href={classAddress(classId, "play")}>{WORDS.classGame}</ChipLink>
      </div>
      {!isIdle && <QueryPager paging={paging} />}
      {isIdle && <Empty title={WORDS.nobody}>{WORDS.nobodyAbout}</Empty>}
      {STATES.map((state) => {
        const title = WORDS.states[state];
        const group = pupils.filter(({ activity }) => activity?.state === state);
        return (
          group.length > 0 && (
            <section key={state} className="flex flex-col gap-1">
              <h2 className="text-lg">{title}</h2>
              <ul aria-label={title} className="grid grid-cols-[repeat(auto-fill,minmax(min(14rem,100%),1fr))] gap-1.5">
                {group.map(({ id, name, activity }) => (
                  <li key={id} className="grid">
                    <Link
                      href={pupilAddress(classId, id)}
                      className={classNames(
                        "group wrap-anywhere rounded-xl bg-surface px-3 py-1 text-xs",
                        state === "stuck" ? "border-2 border-accent" : "border border-line",
                      )}
                    >
                      <p className="font-semibold text-sm group-hover:underline">
                        <bdi>{name}</bdi>
                      </p>
                      <p>{activity?.doing}</p>
                      <p className="text-soft">{activity?.note}</p>
                    </Link>
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
      {away.length > 0 && !isIdle && (
        <section className="flex flex-wrap items-baseline gap-x-3">
          <h2 className="text-lg">{WORDS.away}</h2>
          <p className="wrap-anywhere text-sm text-soft">
            {listed(
              away.map(({ name }) => name),
              "comma",
            )}
          </p>
        </section>
      )}
    </div>
  );
}
