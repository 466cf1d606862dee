import type { Database } from "@/db/database";
import { type Family, forEachFamily } from "@/lib/games/list";
import { type Person, requirePerson } from "@/lib/people/accounts/person";
import type { Class } from "@/lib/people/classes/access";
import { classesOf } from "@/lib/people/classes/list";
import { shownName } from "@/lib/people/classes/shown-name";
import { notYours } from "@/lib/platform/refused";
import { type Period, type RankedRow, rankClass, totalIn } from "./class-ranking";

/** Unless its teacher sets a goal, a class aims for this many points a week for each pupil. */
const GOAL_FOR_EACH_PUPIL = 100;

export interface Leaderboards {
  /** `goal` and `improved` are always this week's, whatever the period. */
  readonly goal: { readonly points: number; readonly target: number };
  readonly games: Readonly<Record<Family, readonly RankedRow[]>>;
  readonly improved: readonly RankedRow[];
  readonly weekStartsOn: number;
}

type NamedClass = Pick<Class, "id" | "name">;

export interface ClassLeaderboards {
  readonly classes: readonly NamedClass[];
  readonly chosen: NamedClass;
  readonly period: Period;
  /** Null when the teacher has turned them off. */
  readonly boards: Leaderboards | null;
}

interface Asked {
  readonly classId?: string;
  readonly period?: Period;
  readonly now?: Date;
}

/**
 * The leaderboards of one of the viewer's classes, in three queries, or null if they have no class. A teacher sees no
 * more than a pupil, since a teacher's screen may be on the projector.
 */
export async function getClassLeaderboards(
  db: Database,
  viewer: Person | null,
  { classId, period = "week", now = new Date() }: Asked = {},
): Promise<ClassLeaderboards | null> {
  const person = requirePerson(viewer);
  const theirs = (await classesOf(db, person)).filter(({ demoProgress }) => demoProgress === null);
  const chosen = classId
    ? theirs.find(({ id }) => id === classId)
    : (theirs.find((it) => it.leaderboards) ?? theirs[0]);
  if (!chosen && classId) throw notYours();
  if (!chosen) return null;

  const named = (taught: Class): NamedClass => ({ id: taught.id, name: shownName(taught) });
  const choice = { classes: theirs.map(named), chosen: named(chosen), period };
  if (!chosen.leaderboards) return { ...choice, boards: null };

  const [ranking, { pupils, points }] = await Promise.all([
    rankClass(db, chosen, { viewerId: person.id, period, now }),
    totalIn(db, chosen, now),
  ]);
  const on = (board: RankedRow["board"]): RankedRow[] => ranking.filter((row) => row.board === board);
  const { weekStartsOn } = chosen;
  const target = chosen.weeklyGoal ?? GOAL_FOR_EACH_PUPIL * Math.max(pupils, 1);
  return {
    ...choice,
    boards: { goal: { points, target }, games: forEachFamily(on), improved: on("improved"), weekStartsOn },
  };
}
