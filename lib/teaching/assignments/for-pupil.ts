import { and, asc, eq, isNull } from "drizzle-orm";
import type { Database } from "@/db/database";
import { assignments } from "@/db/schema/assignments";
import { classes, enrolments } from "@/db/schema/classes";
import { type Person, requirePerson } from "@/lib/people/accounts/person";
import { dayOf, daysAfter, startOf } from "@/lib/platform/days";
import type { Assigned, AssignedReply, Shown } from "@/lib/play/device/assignments";
import { titleOfWork } from "@/lib/play/work-title";
import { completionOf } from "./completion";
import { type HandedIn, type HandIn, readHandIns } from "./handed-in";
import { countedEnds, daysOfWeek, readSessionEnds } from "./sessions";
import { isSetFor, wasThereFor } from "./set-for";
import { type Assignment, type AssignmentWeek, lastDayOf, printAssignedId, weeksOpenBy } from "./weeks";

/** Half a term, so that a tablet that stays at home still has each week's work. */
const DAYS_AHEAD = 56;

interface OwnWeek {
  readonly assignment: Assignment;
  readonly week: AssignmentWeek;
  readonly timeZone: string;
}

/** What counts towards a week, and what a device needs in order to add its own to that. */
interface Done extends Pick<Assigned, "repeats" | "days"> {
  readonly work: readonly Pick<HandIn, "recordId" | "at" | "helped">[];
}

/** The viewer's own assignments, open and coming, soonest due first. An adult has none. */
export async function readAssigned(
  db: Database,
  viewer: Person | null,
  now = new Date(),
): Promise<Required<AssignedReply>> {
  const { id: personId } = requirePerson(viewer);
  const set = await db
    .select({ assignment: assignments, timeZone: classes.timeZone, joinedAt: enrolments.joinedAt })
    .from(enrolments)
    .innerJoin(classes, eq(classes.id, enrolments.classId))
    .innerJoin(assignments, eq(assignments.classId, classes.id))
    .where(
      and(
        eq(enrolments.personId, personId),
        isNull(classes.archivedAt),
        isNull(assignments.stoppedAt),
        isSetFor(db, personId),
      ),
    )
    .orderBy(asc(assignments.setAt));

  const weeks = set.flatMap(({ assignment, timeZone, joinedAt }): OwnWeek[] => {
    const today = dayOf(now, timeZone);
    return weeksOpenBy(assignment, timeZone, daysAfter(today, DAYS_AHEAD))
      .filter((week) => lastDayOf(assignment, week) >= today)
      .filter(({ due }) => !assignment.wholeClass || wasThereFor(joinedAt, due, timeZone))
      .map((week) => ({ assignment, week, timeZone }));
  });
  const handedIn = await readHandIns(db, [...new Set(weeks.map(({ assignment }) => assignment))], [personId]);

  const [open, coming]: [Assigned[], Assigned[]] = [[], []];
  for (const one of weeks.sort((a, b) => a.week.due.localeCompare(b.week.due))) {
    const { assignment, week, timeZone } = one;
    const { id, practice, amount, hints } = assignment;
    const [{ due }, today] = [week, dayOf(now, timeZone)];
    const after = checkBefore(assignment, weeks, handedIn);
    const isComing = week.opens > today || after !== undefined;
    const { work, ...told } =
      practice.game === "today" ? await sessionsIn(db, personId, one, isComing) : handInsIn(handedIn, one);
    const { finishedOn } = completionOf(work, { amount, due, timeZone, asOf: now });
    // A check may be open for weeks, and there is nothing in it to go back to.
    if (finishedOn && finishedOn < today && (due < today || practice.game === "check")) continue;
    const terms = { title: titleOfWork(practice), practice, amount, hints, due };
    (isComing ? coming : open).push({
      id: printAssignedId(id, week.number),
      ...terms,
      shown: shownFor(one),
      counted: work.map(({ recordId }) => recordId),
      ...told,
      ...(after && { after }),
    });
  }
  return { assignments: open, coming, now: +now };
}

/** A focus group's practice waits for its first check. Gives that check's id, until it has been handed in. */
function checkBefore({ groupId, part }: Assignment, weeks: readonly OwnWeek[], handedIn: HandedIn): string | undefined {
  if (part !== "practice") return undefined;
  const awaited = weeks
    .map(({ assignment }) => assignment)
    .filter((other) => other.groupId === groupId && other.part === "first")
    .find(({ id }) => !handedIn.counted.some(({ assignmentId }) => assignmentId === id));
  return awaited && printAssignedId(awaited.id, 0);
}

/** In moments, so that a device needs no calendar to go by the class's days. */
function shownFor({ assignment, week, timeZone }: OwnWeek): Shown {
  const dayAfter = daysAfter(lastDayOf(assignment, week), 1);
  return { from: +startOf(week.opens, timeZone), until: +startOf(dayAfter, timeZone) };
}

function handInsIn(handedIn: HandedIn, { assignment, week }: OwnWeek): Done {
  const isOfWeek = (row: HandIn): boolean => row.assignmentId === assignment.id && row.week === week.number;
  const repeats = handedIn.repeats.filter(isOfWeek).map(({ recordId }) => recordId);
  return { work: handedIn.counted.filter(isOfWeek), ...(repeats.length > 0 && { repeats }) };
}

async function sessionsIn(db: Database, personId: string, set: OwnWeek, isComing: boolean): Promise<Done> {
  const { assignment, week, timeZone } = set;
  const ends = await readSessionEnds(db, [personId], isComing ? [] : [week]);
  const work = countedEnds(ends.get(personId) ?? [], assignment, week, timeZone);
  return { work, days: { timeZone, ...daysOfWeek(assignment, week), counted: work.map(({ day }) => day) } };
}
