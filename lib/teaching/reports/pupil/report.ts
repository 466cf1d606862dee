import { min } from "date-fns";
import { and, count, desc, eq, gte, inArray, like, lt, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type PlaySettings, people } from "@/db/schema/people";
import { attempts, records, seats } from "@/db/schema/records";
import type { Evidence } from "@/lib/learning/evidence";
import type { Person } from "@/lib/people/accounts/person";
import { dayOf, daysAfter } from "@/lib/platform/days";
import type { PlayedGame } from "@/lib/play/progress/words";
import { isDailyTry } from "@/lib/play/records/derive";
import type { Completion } from "@/lib/teaching/assignments/completion";
import { reportChosen, type SetWork } from "@/lib/teaching/assignments/report";
import { CATCH_UP_DAYS } from "@/lib/teaching/assignments/weeks";
import { endFor, playedBy, type Query, type ReportedPupil, requirePupilScope, type Scope } from "@/lib/teaching/scope";
import { type Place, readPlaces } from "../path/places";
import { readSkills, type SkillsReport } from "../skills/report";
import { summariesOf } from "../summary/read";
import { NO_PLAY } from "../summary/summary";
import { periodsIn, type Series, trendsIn } from "./trend";
import { viewIn } from "./views";

export const GAMES_A_PAGE = 12;

export interface GamePage {
  /** Newest first. */
  readonly games: readonly (typeof seats.$inferSelect & PlayedGame)[];
  readonly total: number;
  /** How many of them were played with pictures always on. */
  readonly pictured: number;
  /** From 1. */
  readonly page: number;
  readonly pages: number;
}

type PupilWork = SetWork & Completion & { readonly id: string };

export interface PupilReport extends SkillsReport {
  readonly pupil: ReportedPupil;
  readonly place: Place | undefined;
  readonly played: GamePage;
  /** What they tried in the games on this page. It and the trends are read only for the view of their games. */
  readonly tried: readonly Evidence[];
  readonly trends: readonly Series[];
  readonly settings: PlaySettings;
  /** What is still to do comes first, the soonest due at the top. */
  readonly work: readonly PupilWork[];
}

export async function requirePupilReport(
  db: Database,
  viewer: Person | null,
  classId: string,
  pupilId: string,
  query: Query,
): Promise<PupilReport> {
  const { scope, pupil } = await requirePupilScope(db, viewer, classId, pupilId, query);
  const [skills, played, work, [person]] = await Promise.all([
    readSkills(db, scope),
    gamesOf(db, scope, Math.trunc(Number(query.page)) || 1),
    workOf(db, scope),
    db.select({ settings: people.settings }).from(people).where(eq(people.id, pupil.id)),
  ]);
  const [place] = await readPlaces(db, skills);
  const isOfGames = viewIn(query, pupil) === "games";
  const [tried, trends] = isOfGames
    ? [await triedIn(db, played, scope, pupil), await readTrends(db, scope, pupil)]
    : [[], []];
  return { ...skills, pupil, place, played, tried, trends, work, settings: person?.settings ?? {} };
}

/** Asked by record alone, or the planner may read all the pupil's attempts. */
async function triedIn(db: Database, { games }: GamePage, scope: Scope, pupil: ReportedPupil): Promise<Evidence[]> {
  const [recordIds, until] = [games.map(({ recordId }) => recordId), endFor(scope, pupil)];
  const all = await db
    .select()
    .from(attempts)
    .where(inArray(attempts.recordId, recordIds))
    .orderBy(attempts.at, attempts.position);
  return all.filter(({ personId, at }) => personId === pupil.id && at >= scope.from && at < until);
}

async function readTrends(db: Database, scope: Scope, pupil: ReportedPupil): Promise<Series[]> {
  const end = endFor(scope, pupil);
  const spans = periodsIn(scope).map((period) => ({ ...period, id: pupil.id, until: min([period.until, end]) }));
  const summaries = await summariesOf(db, spans, scope.family);
  return trendsIn(
    scope,
    spans.map((span) => ({ ...span, summary: summaries.get(span) ?? NO_PLAY })),
  );
}

/** What was open to them on the scope's last day, or had only just fallen due. A focus group tells of its own work. */
async function workOf(db: Database, scope: Scope): Promise<PupilWork[]> {
  const day = dayOf(min([scope.now, +scope.until - 1]), scope.taught.timeZone);
  const reports = await reportChosen(
    db,
    [scope],
    ({ groupId, stoppedAt }, { opens, due }) =>
      !groupId && (!stoppedAt || stoppedAt >= scope.until) && opens <= day && due >= daysAfter(day, -CATCH_UP_DAYS),
  );
  return reports
    .flatMap(({ assignment: { id, practice }, weeks }) =>
      weeks.flatMap(({ due, completions }) => completions.map((completion) => ({ ...completion, id, practice, due }))),
    )
    .sort((a, b) => Number(!!a.finishedOn) - Number(!!b.finishedOn) || a.due.localeCompare(b.due));
}

/** A page beyond either end is the nearest one that there is. */
async function gamesOf(db: Database, scope: Scope, wanted: number): Promise<GamePage> {
  const inScope = and(
    playedBy(scope.pupils, seats.personId, seats.beganAt),
    gte(seats.beganAt, scope.from),
    lt(seats.beganAt, scope.until),
    scope.family ? like(seats.game, `${scope.family}%`) : undefined,
  );
  const total = await db.$count(seats, inScope);
  const [withPictures] = await db
    .select({ games: count() })
    .from(seats)
    .innerJoin(records, eq(records.id, seats.recordId))
    .where(and(inScope, sql`${records.setup} ->> 'pictured' = 'true'`));
  const pages = Math.max(1, Math.ceil(total / GAMES_A_PAGE));
  const page = Math.min(pages, Math.max(1, wanted));
  // Not a join, which would fetch the record of every game before choosing the page's.
  const setup = sql<unknown>`(select setup from records where id = seats.record_id)`.mapWith(records.setup);
  const found = await db
    .select({ seat: seats, setup })
    .from(seats)
    .where(inScope)
    .orderBy(desc(seats.beganAt), seats.recordId, seats.seat)
    .offset((page - 1) * GAMES_A_PAGE)
    .limit(GAMES_A_PAGE);
  const games = found.map(({ seat, setup }) => ({ ...seat, daily: isDailyTry({ game: seat.game, setup }) }));
  return { games, total, pictured: withPictures?.games ?? 0, page, pages };
}
