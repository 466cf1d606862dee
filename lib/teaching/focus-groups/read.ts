/** Reading a class's focus groups. Holding the scope shows that the viewer teaches the class; its days play no part. */
import { and, desc, eq, inArray, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { focusGroups, focusMembers } from "@/db/schema/focus-groups";
import { practiceOfWork } from "@/lib/learning/path/work";
import { isId } from "@/lib/people/classes/access";
import { type Day, dayOf, daysAfter } from "@/lib/platform/days";
import { type Page, pageOf, type Wanted } from "@/lib/platform/paging";
import { notYours } from "@/lib/platform/refused";
import { inTurns } from "@/lib/platform/turns";
import { titleOfTopic } from "@/lib/play/learning-words/checks";
import type { Assignment } from "@/lib/teaching/assignments/weeks";
import type { ReportedPupil, Scope } from "@/lib/teaching/scope";
import type { FocusGroup, GroupSummary, Member, MemberInFull, Sitter } from "./group";
import { type History, practisedIn, resultsOf, wrongAnswerOf } from "./history";
import { type Membership, NOTHING_PLAYED, type Played, readPlayed } from "./played";
import { CHECKS, type CheckName, isRunning, MOST_WEEKS, stageOn, timetableOf } from "./timetable";
import type { GroupRow } from "./work";

type ClassNow = Pick<Scope, "taught" | "roll" | "now">;

/** How long a group is news for, after its last check has closed. */
const DAYS_AS_NEWS = 14;

const GROUPS_A_PAGE = 12;

/**
 * A page of them: first those that may be running, and then the newest. Play is read only for those on it. With a
 * `memberId`, they are the groups that this pupil is or was in.
 */
export async function listGroups(
  db: Database,
  scope: ClassNow,
  wanted?: Wanted,
  memberId?: string,
): Promise<Page<GroupSummary>> {
  const theirs = (id: string): SQL =>
    inArray(
      focusGroups.id,
      db.select({ id: focusMembers.groupId }).from(focusMembers).where(eq(focusMembers.personId, id)),
    );
  const all = await rowsOf(db, scope, memberId ? theirs(memberId) : undefined);
  const today = dayOf(scope.now, scope.taught.timeZone);
  const isOver = (row: GroupRow): number => Number(row.stoppedAt !== null || timetableOf(row).third.closes < today);
  const inOrder = all.toSorted((a, b) => isOver(a) - isOver(b));
  const { rows, paging } = pageOf(inOrder, wanted, { size: GROUPS_A_PAGE });
  const newestFirst = all.filter((row) => rows.includes(row));
  return { rows: await groupsOf(db, scope, newestFirst), paging };
}

/** Only those that are running or are still news, so that a page which is read daily does not slow over a year. */
export async function listRecentGroups(db: Database, scope: ClassNow): Promise<GroupSummary[]> {
  const since = daysAfter(dayOf(scope.now, scope.taught.timeZone), -DAYS_AS_NEWS);
  const recent = (await rowsOf(db, scope)).filter((row) => !row.stoppedAt && timetableOf(row).third.closes >= since);
  return groupsOf(db, scope, recent);
}

export async function readGroup(db: Database, scope: ClassNow, groupId: string): Promise<FocusGroup> {
  const [group] = isId(groupId) ? await groupsOf(db, scope, await rowsOf(db, scope, eq(focusGroups.id, groupId))) : [];
  if (!group) throw notYours();
  return group;
}

function rowsOf(db: Database, scope: ClassNow, only?: SQL): Promise<GroupRow[]> {
  return db
    .select()
    .from(focusGroups)
    .where(and(eq(focusGroups.classId, scope.taught.id), only))
    .orderBy(desc(focusGroups.madeAt));
}

async function groupsOf(db: Database, scope: ClassNow, rows: readonly GroupRow[]): Promise<FocusGroup[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const { set, byPupil } = await readPlayed(db, scope.roll, ids);
  return inTurns(rows, 1, (some) =>
    some.map((row) =>
      groupOf(
        row,
        scope,
        set.filter(({ groupId }) => groupId === row.id),
        byPupil,
      ),
    ),
  );
}

/** `set` is the group's own work, oldest first. */
function groupOf(
  row: GroupRow,
  scope: ClassNow,
  set: readonly Assignment[],
  played: ReadonlyMap<string, Played>,
): FocusGroup {
  const { id, classId, origin, topic, withClass } = row;
  const { timeZone, weekStartsOn, archivedAt } = scope.taught;
  const [timetable, today] = [timetableOf(row), dayOf(scope.now, timeZone)];
  const endedAt = row.stoppedAt ?? archivedAt;
  const endedOn = endedAt && dayOf(endedAt, timeZone);
  const work = weeklyWorkOf(set);
  // Everyone leaves a class as its year ends, and that is not leaving the group.
  const [lastDay = today] = [timetable.third.closes, ...(endedOn ? [daysAfter(endedOn, -1)] : [])].sort();
  const leaving = (pupil: ReportedPupil, membership?: Membership): Member["left"] => {
    const left = leavingOf(pupil, membership, timeZone);
    return left && (left.what === "group" || left.day <= lastDay) ? left : null;
  };

  const [members, rest]: [MemberInFull[], Sitter[]] = [[], []];
  for (const pupil of scope.roll) {
    const theirs = played.get(pupil.id);
    if (!theirs && !withClass) continue;
    const membership = theirs?.memberships.find(({ groupId }) => groupId === id);
    const joinedOn = membership ? dayOf(membership.joinedAt, timeZone) : row.starts;
    const left = leaving(pupil, membership);
    const own = playOf(set, theirs);
    const sat = CHECKS.flatMap((check) => own.sittings[check]?.at ?? []);
    const pickedAt = membership?.joinedAt ?? null;
    const history: History = {
      timetable,
      timeZone,
      weekStartsOn,
      today,
      joinedOn,
      pickedAt,
      ended: endingOf(left, endedOn),
      ...own,
    };
    if (membership && !wasPickedByMistake(membership, [...sat, ...own.tries], timeZone)) {
      members.push({
        pupil,
        checks: resultsOf(history),
        joinedLate: joinedOn > row.starts ? joinedOn : null,
        left,
        practised: practisedIn(history, work.amount),
        wrongAnswer: wrongAnswerOf(history),
      });
    } else if (sat.length > 0 || (withClass && wasInClass(pupil, row, lastDay, timeZone))) {
      const ended = endingOf(leaving(pupil), withClass ? endedOn : row.starts);
      rest.push({ pupil, checks: resultsOf({ ...history, pickedAt: null, ended }) });
    }
  }

  const awaited = (check: CheckName): boolean =>
    members.some(({ left, checks }) => !left && checks[check].state === "not-sat");
  const reached = stageOn(endedOn ?? today, timetable, awaited);
  const stage = endedOn && reached !== "finished" ? "stopped" : reached;
  const takesPupils = isRunning(stage) && today <= timetable.practice.closes;
  const inside = new Set(members.flatMap(({ pupil, left }) => (left ? [] : pupil.id)));
  const sittings = [...played.values()].flatMap((theirs) => theirs.sittings);
  return {
    ...{ id, classId, title: titleOfTopic(topic), origin, topic, timetable, today, stage, work, withClass },
    stoppedOn: stage === "stopped" ? endedOn : null,
    members,
    rest,
    addable: takesPupils ? scope.roll.filter((pupil) => !pupil.leftAt && !inside.has(pupil.id)) : [],
    weekChoices: isRunning(stage) ? weekChoicesOf(row, today, set, sittings) : [],
  };
}

function weeklyWorkOf(set: readonly Assignment[]): GroupSummary["work"] {
  const assignment = set.find(({ part }) => part === "practice");
  const practice = assignment && practiceOfWork(assignment.practice);
  if (!practice) throw new Error("A focus group has no practice.");
  return { practice, amount: assignment.amount };
}

/** They were taken out on the day that they were put in, and played nothing for the group. */
function wasPickedByMistake({ joinedAt, leftAt }: Membership, played: readonly Date[], timeZone: string): boolean {
  const atOnce = leftAt !== null && dayOf(leftAt, timeZone) === dayOf(joinedAt, timeZone);
  return atOnce && played.every((at) => at < joinedAt);
}

/** Whichever came first. */
function leavingOf({ leftAt }: ReportedPupil, membership: Membership | undefined, timeZone: string): Member["left"] {
  const removedAt = membership?.leftAt;
  if (removedAt && (!leftAt || removedAt <= leftAt)) return { what: "group", day: dayOf(removedAt, timeZone) };
  return leftAt && { what: "class", day: dayOf(leftAt, timeZone) };
}

function endingOf(left: Member["left"], stoppedOn: Day | null): History["ended"] {
  if (left) return { why: "left", day: left.day };
  return stoppedOn ? { why: "stopped", day: stoppedOn } : null;
}

function wasInClass({ stays }: ReportedPupil, { madeAt }: GroupRow, last: Day, timeZone: string): boolean {
  return stays.some(
    ({ joinedAt, leftAt }) =>
      (!leftAt || leftAt >= madeAt) && (!joinedAt || joinedAt <= madeAt || dayOf(joinedAt, timeZone) <= last),
  );
}

/** One who was added after sitting the first check with the class has been set another, and only that one is theirs. */
function playOf(
  set: readonly Assignment[],
  played = NOTHING_PLAYED,
): Pick<History, "sittings" | "received" | "tries" | "handIns"> {
  const theirs = <Row extends Played["named"][number]>(rows: readonly Row[], assignmentId?: string): Row[] =>
    rows.filter((row) => row.assignmentId === assignmentId);
  const idOf = (part: CheckName | "practice"): string | undefined =>
    set
      .filter((one) => one.part === part)
      .findLast((one, place) => {
        return place === 0 || [played.named, played.sittings].some((rows) => theirs(rows, one.id).length > 0);
      })?.id;
  const sittingOf = (check: CheckName): History["sittings"][CheckName] => theirs(played.sittings, idOf(check))[0];
  return {
    sittings: { first: sittingOf("first"), second: sittingOf("second"), third: sittingOf("third") },
    received: CHECKS.filter((check) => theirs(played.delivered, idOf(check)).length > 0),
    tries: theirs(played.tries, idOf("practice")).map(({ at }) => at),
    handIns: theirs(played.handIns, idOf("practice")),
  };
}

/** The second check can be moved, to today or later, until someone begins it. */
function weekChoicesOf(
  { starts, weeks: chosen }: GroupRow,
  today: Day,
  set: readonly Assignment[],
  sittings: Played["sittings"],
): number[] {
  const later = set.filter(({ part }) => part === "second" || part === "third").map(({ id }) => id);
  if (sittings.some(({ assignmentId }) => later.includes(assignmentId))) return [];
  const choices = Array.from({ length: MOST_WEEKS }, (_, index) => index + 1).filter(
    (weeks) => weeks === chosen || timetableOf({ starts, weeks }).second.opens >= today,
  );
  return choices.length > 1 ? choices : [];
}
