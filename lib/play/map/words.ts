import { listed } from "@/lib/platform/language/lists";
import type { StopState } from "./whereabouts";

export const MAP_WORDS = {
  title: "My map",
  lands: "The six lands",
  count: (finished: number, all: number): string => `${finished} of ${all}`,
  countAloud: (finished: number, all: number): string => `${finished} of ${all} stops finished`,
  stop: {
    finished: (number: number, title: string): string => `Stop ${number}: ${title}. Finished.`,
    present: (number: number, title: string): string => `Stop ${number}: ${title}. You are here.`,
    ahead: (number: number, title: string): string => `Stop ${number}: ${title}`,
  } satisfies Record<StopState, unknown>,
  place: (number: number, land: string): string => `Stop ${number} · ${land}`,
  playedIn: (games: readonly string[]): string => `Played in ${listed(games)}`,
  progress: "How far you have got",
  about: {
    finished: "You have finished this stop. It stays finished.",
    present: "You are here.",
    ahead: "Know this one already? Show it, and the stop is yours.",
  } satisfies Record<StopState, string>,
  play: {
    finished: "Play it again",
    present: "Play it",
    ahead: "Show that you know it",
  } satisfies Record<StopState, string>,
  lesson: "Do its lesson",
  lessonAgain: "Do its lesson again",
};
