"use client";

import type { ReactNode } from "react";
import { classAddress, pupilAddress } from "@/lib/people/classes/pages";
import { figure } from "@/lib/platform/language/notation";
import { ChipLink } from "@/lib/ui/chip";
import { classNames } from "@/lib/ui/class-names";
import { Empty } from "@/lib/ui/empty";
import { Link } from "@/lib/ui/link";
import { QueryPager } from "@/lib/ui/query-pager";
import { useLatest } from "@/lib/ui/use-latest";
import type { Live } from "../live";

const ASK_EVERY_MS = 3000;

const GROUPS = [
  { state: "stuck", title: "May be stuck" },
  { state: "playing", title: "Playing now" },
  { state: "quiet", title: "Gone quiet" },
] as const;

interface LiveScreenProps {
  readonly classId: string;
  readonly first: Live;
}

export function LiveScreen({ classId, first }: LiveScreenProps): ReactNode {
  const wanted = new URLSearchParams({ page: String(first.paging.page), find: first.paging.find ?? "" });
  const { answer, stale } = useLatest<Live>(classAddress(classId, "live/now", wanted), ASK_EVERY_MS);
  const { pupils, paging, counts } = answer ?? first;
  const { playing, stuck } = counts;
  const away = pupils.filter(({ activity }) => !activity);
  const isIdle = counts.away === counts.pupils;
  return (
    <div className="flex flex-1 flex-col gap-2">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p role="status" className={stale ? "font-semibold text-bad" : "text-soft"}>
          {stale
            ? "This page has lost touch with the server, so it may be out of date. Trying again."
            : `${playing} of ${figure(counts.pupils)} playing${stuck > 0 ? `, and ${stuck} may be stuck` : ""}. This page keeps itself up to date.`}
        </p>
        <ChipLink href={classAddress(classId, "play")}>The class game and its tables</ChipLink>
      </div>
      {!isIdle && <QueryPager paging={paging} />}
      {isIdle && (
        <Empty title="Nobody is playing now">
          Ask pupils to sign in and play, or start a class game. Each appears here a few seconds after their first move.
        </Empty>
      )}
      {GROUPS.map(({ state, title }) => {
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
                      <p className="font-semibold text-sm group-hover:underline">{name}</p>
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
          <h2 className="text-lg">Not playing, or offline</h2>
          <p className="wrap-anywhere text-sm text-soft">{away.map(({ name }) => name).join(", ")}</p>
        </section>
      )}
    </div>
  );
}
