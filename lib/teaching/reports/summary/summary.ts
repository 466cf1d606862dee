/** All that the reports need to know of a stretch of one pupil's play. Every figure about their days is read from this. */
import { type Family, familyOf } from "@/lib/games/list";
import type { Evidence } from "@/lib/learning/evidence";
import { joinLogs, logMistakes, type MistakeLog } from "@/lib/learning/mistakes/log";
import type { SkillId } from "@/lib/learning/skills/skills";
import { type SkillTries, type TableTries, tableTries, triesBySkill } from "@/lib/learning/skills/tries";
import { MINUTE_MS } from "@/lib/math/time";
import { addUp, type ByKey, totalBy } from "@/lib/math/totals";
import { type Day, dayOf } from "@/lib/platform/days";
import { TEACHING } from "@/lib/teaching/list";

/** Raise it with any change to what attempts add up to, and the cached blocks are made again. A test fails until you do. */
export const SUMMARY_VERSION = 1;

/** Plain JSON. */
export interface Summary {
  readonly attempts: number;
  /** The quarters of an hour in which they played, counted from 1970. Each lies within one day, in any time zone. */
  readonly quarters: readonly number[];
  readonly skills: ByKey<SkillId, SkillTries>;
  readonly tables: TableTries;
  readonly mistakes: MistakeLog;
  /** The `totals` of each game that they played. */
  readonly games: ByKey<Family, unknown>;
}

/** By pupil, in order of id. */
export type Summaries = ReadonlyMap<string, Summary>;

const QUARTER_MS = 15 * MINUTE_MS;

/** From one pupil's evidence, oldest first. */
export function summarise(evidence: readonly Evidence[]): Summary {
  return {
    attempts: evidence.length,
    quarters: [...new Set(evidence.map(({ at }) => Math.floor(+at / QUARTER_MS)))],
    skills: triesBySkill(evidence),
    tables: tableTries(evidence),
    mistakes: logMistakes(evidence),
    games: byFamily(evidence, (theirs, family) => TEACHING[family].totals(theirs)),
  };
}

export function byFamily<Total>(
  evidence: readonly Evidence[],
  totalOf: (theirs: readonly Evidence[], family: Family) => Total,
): ByKey<Family, Total> {
  return totalBy(evidence, ({ game }) => familyOf(game), totalOf);
}

export const NO_PLAY = summarise([]);

/** The summary of two stretches of play, one after the other, that share no record. */
export function joinSummaries(earlier: Summary, later: Summary): Summary {
  if (earlier.attempts === 0) return later;
  if (later.attempts === 0) return earlier;
  const [{ mistakes: before, ...first }, { mistakes: after, ...second }] = [earlier, later];
  return { ...addUp(first, second), mistakes: joinLogs(before, after) };
}

export function summaryIn(summaries: Summaries, pupilId: string): Summary {
  return summaries.get(pupilId) ?? NO_PLAY;
}

export function hasPlay(summaries: Summaries): boolean {
  return [...summaries.values()].some(({ attempts }) => attempts > 0);
}

/** What a game's descriptor is given. It has those of no play, where there was none. */
export function totalsIn({ games }: Summary, family: Family): unknown {
  return games[family] ?? TEACHING[family].totals([]);
}

/** A game's totals, for each pupil who played it. */
export function playOf(family: Family, summaries: Summaries): Map<string, unknown> {
  return new Map([...summaries].flatMap(([id, { games }]) => (family in games ? [[id, games[family]]] : [])));
}

/** Oldest first. */
export function daysPlayed({ quarters }: Summary, timeZone: string): Day[] {
  return [...new Set(quarters.map((quarter) => dayOf(new Date(quarter * QUARTER_MS), timeZone)))];
}
