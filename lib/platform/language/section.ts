import type { CompiledMessage } from "@eloqnt/icu-minify/format";

/** The messages of one part of the app, compiled. It may hold groups of them. */
export interface Section {
  readonly [key: string]: CompiledMessage | Section;
}

export type Sections = Readonly<Record<string, Section>>;
