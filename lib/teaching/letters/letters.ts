/** Reads all that a class's letters home say. Reading them stores nothing: see `printed.ts`. */
import { min } from "date-fns";
import { currentLanguage, inLanguage } from "#reader";
import type { Database } from "@/db/database";
import { knownFacts, type Learnt, learntBetween, type PlayerAt } from "@/lib/learning/learnt";
import type { MistakeName } from "@/lib/learning/mistakes/habits";
import { NEW_LEARNER } from "@/lib/learning/model/model";
import { DAY_MS } from "@/lib/math/time";
import type { Person } from "@/lib/people/accounts/person";
import type { Class } from "@/lib/people/classes/access";
import { type CardHolder, cardHoldersAmong } from "@/lib/people/classes/register";
import { type Day, isDay, startOf } from "@/lib/platform/days";
import type { Language } from "@/lib/platform/language/languages";
import { PAGE_ROWS, type Paging, pageOf } from "@/lib/platform/paging";
import { inTurns } from "@/lib/platform/turns";
import { type Report, reportOn } from "@/lib/play/family/report";
import { learnersAt } from "@/lib/play/records/learners";
import { rebuildFirst } from "@/lib/play/records/rebuild";
import type { Span as Stretch } from "@/lib/teaching/reports/evidence";
import { mistakesOf } from "@/lib/teaching/reports/mending";
import { readPaths } from "@/lib/teaching/reports/path/places";
import { summariesOf } from "@/lib/teaching/reports/summary/read";
import { NO_PLAY, type Summary } from "@/lib/teaching/reports/summary/summary";
import { endFor, presentIn, type Query, type ReportedPupil, requireScope, type Scope } from "@/lib/teaching/scope";
import { type FamilyLanguages, languagesOf } from "./language";
import { type ParentReport, parentReport } from "./parent-report";
import { lettersOf } from "./printed";
import { FIRST_LETTER_DAYS, type Span, spanOf } from "./span";

/** Its sentences are in its own `language`. */
export interface Letter extends ParentReport, Pick<Report, "facts" | "stop" | "together"> {
  readonly pupil: ReportedPupil;
  readonly language: Language;
  readonly languages: FamilyLanguages;
  readonly span: Span;
  readonly learnt: Learnt;
  readonly mended: readonly MistakeName[];
  /** How many facts they knew as it began. Some may have faded since. */
  readonly knewBefore: number;
  /** Left out for a pupil who has left, and in an archived class: their way in is no longer this class's to give. */
  readonly card?: CardHolder;
}

export interface Letters {
  readonly taught: Class;
  /** Those who can be chosen. Of a long list, only those with a letter here, and a page of those who were left out. */
  readonly pupils: readonly ReportedPupil[];
  /** The ids of the pupils whom the address names. Null if it is for everyone. */
  readonly named: readonly string[] | null;
  /** Those who have lately left, and have no letter among everyone's. */
  readonly leftOut: readonly ReportedPupil[];
  readonly from: Day | null;
  readonly to: Day | null;
  /** A page of them, and how many there are in all. */
  readonly letters: readonly Letter[];
  readonly count: number;
  readonly paging: Paging;
  /** How many of their games an upgrade could not rebuild. */
  readonly unread: number;
}

/** A mistake that was mended in a letter's time may have been made this long before it. */
const MISTAKES_BACK_MS = 56 * DAY_MS;

const BY_NAME = { nameOf: ({ name }: ReportedPupil): string => name };

/** From an address's `pupils`, `from`, `to`, `page` and `find`. A letter covers every game. */
export async function readLetters(
  db: Database,
  viewer: Person | null,
  classId: string,
  query: Query,
  now = new Date(),
): Promise<Letters> {
  const scope = await requireScope(db, viewer, classId, { to: query.to }, { usualDays: FIRST_LETTER_DAYS, now });
  const { taught, roll } = scope;
  const [from = null, to = null] = [query.from, query.to].map((day) => (isDay(day) ? day : null));
  const wanted = query.pupils ? new Set(String(query.pupils).split(",")) : null;
  const inDays = pupilsSince(scope, from);
  const present = presentIn({ ...scope, pupils: inDays });
  // Letters about named days, or for a class that all have left, are for whoever was there.
  const usual = (from && to) || present.length === 0 ? inDays : present;
  const all = wanted ? roll.filter(({ id }) => wanted.has(id)) : usual;
  const { rows: chosen, paging } = pageOf(all, query, BY_NAME);
  const ids = chosen.map(({ id }) => id);

  const [history, members, pathAt, languagesByPupil] = await Promise.all([
    lettersOf(db, ids),
    cardHoldersAmong(db, taught.id, chosen),
    readPaths(db, ids),
    languagesOf(db, ids),
  ]);
  const spans = chosen.map((pupil) => {
    const { id } = pupil;
    const end = min([endFor(scope, pupil), now]);
    const span = spanOf(history.get(id) ?? [], { end, endChosen: !!to, from }, taught.timeZone);
    const { since, until } = span;
    const back = new Date(+since - MISTAKES_BACK_MS);
    const stretches = {
      played: { id, from: since, until },
      earlier: { id, from: back, until: min([since, until]) },
      both: { id, from: back, until },
    };
    return { pupil, span, stretches };
  });
  const unread = await rebuildFirst(db, ids);
  const summaries = await summariesOf(
    db,
    spans.flatMap(({ stretches }) => Object.values(stretches)),
    null,
  );
  const summaryOf = (stretch: Stretch): Summary => summaries.get(stretch) ?? NO_PLAY;
  const found = await learnersAt(
    db,
    spans.flatMap(({ pupil: { id }, span }) => [span.since, span.until].map((until) => ({ id, until }))),
  );
  const learners = new Map(found.map(({ id, until, learner }) => [`${id} ${+until}`, learner]));
  function playerAt(pupil: ReportedPupil, moment: Date): PlayerAt & { readonly smallNumbers: boolean } {
    return { learner: learners.get(`${pupil.id} ${+moment}`) ?? NEW_LEARNER, at: +moment, ...pathAt(pupil, +moment) };
  }
  const cards = new Map(members.map((member) => [member.personId, member]));

  function letterFor({ pupil, span, stretches }: (typeof spans)[number]): Letter {
    const [before, after] = [playerAt(pupil, span.since), playerAt(pupil, span.until)];
    const languages = languagesByPupil.get(pupil.id) ?? {};
    const language = languages.set ?? languages.own ?? currentLanguage();
    const { facts, stop, together } = inLanguage(language, () =>
      reportOn(after.learner, after.journey, [], after.at, after.smallNumbers),
    );
    return {
      ...inLanguage(language, () => parentReport(summaryOf(stretches.played), after, taught)),
      pupil,
      language,
      languages,
      span,
      facts,
      stop,
      together,
      learnt: learntBetween(before, after),
      mended: mendedSince(summaryOf(stretches.earlier), summaryOf(stretches.both), taught.timeZone),
      knewBefore: knownFacts(before).length,
      card: pupil.until ? undefined : cards.get(pupil.id),
    };
  }
  const letters = await inTurns(spans, 1, (one) => one.map(letterFor));
  const written = new Set(all);
  const leftOut = wanted ? [] : inDays.filter((pupil) => !written.has(pupil));
  const others = inDays.length > PAGE_ROWS ? pageOf(leftOut, { find: query.find }, BY_NAME).rows : inDays;
  const offered = new Set([...chosen, ...others]);
  const pupils = roll.filter((pupil) => offered.has(pupil));
  const named = wanted && all.map(({ id }) => id);
  return { taught, pupils, named, leftOut, from, to, letters, count: all.length, paging, unread };
}

/** The scope's pupils, and any who were still there on an earlier day that the teacher named. */
function pupilsSince({ roll, taught, from }: Scope, day: Day | null): ReportedPupil[] {
  const start = min([from, day ? startOf(day, taught.timeZone) : from]);
  return roll.filter(({ leftAt }) => !leftAt || leftAt >= start);
}

/** What is mended by the end of both stretches, and was not by the end of the earlier. */
function mendedSince(earlier: Summary, both: Summary, timeZone: string): MistakeName[] {
  const mendedIn = ({ mistakes }: Summary): MistakeName[] =>
    mistakesOf(mistakes, timeZone).mended.map(({ name }) => name);
  const already = mendedIn(earlier);
  return mendedIn(both).filter((name) => !already.includes(name));
}
