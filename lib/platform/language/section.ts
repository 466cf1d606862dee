import type { CompiledMessage } from "@eloqnt/icu-minify/format";
import type { Language } from "./languages";

/** The messages of one part of the app, compiled. It may hold groups of them. */
export interface Section {
  readonly [key: string]: CompiledMessage | Section;
}

export type Sections = Readonly<Record<string, Section>>;

/** In place of a section's name: all that can be fetched, in one file for the service worker. */
export const EVERY_SECTION = "every-section";

/** The build is in the query, so that no cache gives a new script old words. */
export function sectionAddress({ catalogue }: Language, name: string): string {
  return `/words/${catalogue}/${name}.json?${process.env.RECKON_BUILD}`;
}
