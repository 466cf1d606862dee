// Classes whose lists are as long as they can be. A few simulated pupils play through the engines, and the rest of the
// play is copied in SQL, so each class takes a few seconds to make.
import { getTableColumns, getTableName, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { attempts, records, seats } from "@/db/schema/records";
import { range } from "@/lib/math/lists";
import { enrolNew, LARGEST_CLASS } from "@/lib/people/classes/enrol";
import { dayOf, daysAfter } from "@/lib/platform/days";
import { setAssignment } from "@/lib/teaching/assignments/set";
import { store } from "../../database/support/play";
import { makeClass } from "../../database/support/school";
import { missedTable, soloRecord } from "../../support/play";

const GIVEN =
  `Aisha Amara Ben Chloé Dev Émile Farah Finn Grace Hamza Isla Jack Kai Leah Maya Noah Olivia Priya Quinn Rosa
  Sam Tariq Uma Victor Wen Xavier Yusuf Zara Ada Bruno Cerys Dylan Elif Freya Gus Hana Idris Jonas Kofi Lena`.split(
    /\s+/,
  );
const STARTS = "Ash Black Brad Chad Dun East Fair Green Hart King Lang Mar New Oak Pem Red Stan Thorn Wood".split(" ");
const ENDS = "by ford ley ton well wick worth".split(" ");

/** The first 5,320 all differ. */
export function simulatedNames(count: number) {
  return range(0, count - 1).map((place) => ({
    givenName: GIVEN[place % GIVEN.length],
    familyName: STARTS[place % STARTS.length] + ENDS[place % ENDS.length],
  }));
}

const PRACTICE = { game: "adsumudi", level: "easy" };

/**
 * A class with one assignment. One pupil in five has done a card of it, and one in five has missed a times table.
 * Give it a `teacher`, or it has a new one.
 */
export async function classOfSize(db: Database, size = LARGEST_CLASS, settings = {}) {
  const made = await makeClass(db, [], { name: `${size} pupils`, ...settings });
  const pupilIds = await db.transaction((tx) => enrolNew(tx, made, simulatedNames(size)));
  const terms = { practice: PRACTICE, amount: 2, hints: true, weekly: false, pupilIds: null };
  const due = daysAfter(dayOf(new Date(), made.timeZone), 6);
  const assignmentId = await setAssignment(db, made.teacher, { ...terms, classId: made.id, due });

  const [card, table] = [soloRecord(), missedTable(7)];
  for (const [place, record] of [card, table].entries()) {
    const [first, ...others] = pupilIds.filter((_, at) => at % 5 === place);
    await store(db, record, [{ id: first }], new Date(Date.now() - 3_600_000));
    await copyPlay(db, record.id, sql`select id as copy, id as who from ${each(others)}`);
  }
  await db.execute(sql`
    insert into hand_ins (record_id, seat, person_id, assignment_id, week, helped, at)
    select record_id, seat, person_id, ${assignmentId}, 0, false, began_at from seats
    where record_id like ${`${card.id}%`}`);
  return { ...made, pupilIds, assignmentId };
}

/** A class of 30 with so many assignments, one set each day. Every pupil has handed in a card for each of them. */
export async function classWithAssignments(db: Database, count = 200, settings = {}) {
  const made = await makeClass(db, [], { name: `${count} assignments`, ...settings });
  const pupilIds = await db.transaction((tx) => enrolNew(tx, made, simulatedNames(30)));
  await db.execute(sql`update enrolments set joined_at = null where class_id = ${made.id}`);
  await db.execute(sql`
    insert into assignments (class_id, whole_class, practice, amount, hints, starts, due, weekly, set_at, tracked_from)
    select ${made.id}, true, ${JSON.stringify(PRACTICE)}::text::jsonb, 2, true, at::date, at::date + 3, false, at, at
    from (select now() - ago * interval '1 day' as at from generate_series(1, ${count}::int) as ago) as days`);

  const card = soloRecord();
  await store(db, card, [{ id: pupilIds[0] }]);
  const goes = sql`
    select md5(work.id::text || person.id::text) as copy, person.id as who, work.id as assignment, set_at - now() as shift
    from assignments as work, ${each(pupilIds)} where class_id = ${made.id}`;
  await copyPlay(db, card.id, goes, { ...SHIFTED, played_for: "assignment || '_0'" });
  await db.execute(sql`
    insert into hand_ins (record_id, seat, person_id, assignment_id, week, helped, at)
    select record_id, seat, person_id, left(played_for, 36)::uuid, 0, false, began_at from seats
    where record_id like ${`${card.id}-%`}`);
  return { ...made, pupilIds };
}

/** A class of 30 with 109,092 attempts, spread evenly over the last forty weeks. */
export async function classWithAYear(db: Database) {
  const made = await makeClass(db, [], { name: "A year" });
  const pupilIds = await db.transaction((tx) => enrolNew(tx, made, simulatedNames(30)));
  const table = missedTable(7);
  await store(db, table, [{ id: pupilIds[0] }]);
  const goes = sql`
    select md5(go || id::text) as copy, id as who, go * interval '-280 days' / 303 as shift
    from generate_series(1, 303) as go, ${each(pupilIds)}`;
  await copyPlay(db, table.id, goes, SHIFTED);
  return { ...made, from: daysAfter(dayOf(new Date(), made.timeZone), -364) };
}

const SHIFTED = Object.fromEntries(["began_at", "updated_at", "at"].map((column) => [column, `${column} + shift`]));

function each(ids: readonly string[]): SQL {
  return sql`unnest(string_to_array(${ids.join()}, ',')::uuid[]) as person (id)`;
}

/** Copies a solo record for each row of `copies`, which has a `copy` to tell it by and `who` played it. */
async function copyPlay(db: Database, recordId: string, copies: SQL, more = {}) {
  const changes = { id: "id || '-' || copy", record_id: "record_id || '-' || copy", person_id: "who", ...more };
  await db.transaction(async (tx) => {
    // Copies of sound rows need no checking of their foreign keys.
    await tx.execute(sql`set local session_replication_role = replica`);
    for (const table of [records, seats, attempts]) {
      const columns = Object.values(getTableColumns(table)).map(({ name }) => name);
      await tx.execute(sql`
        insert into ${sql.raw(`${getTableName(table)} (${columns.map((column) => `"${column}"`)})`)}
        select ${sql.raw(columns.map((column) => changes[column] ?? `"${column}"`).join())}
        from ${table}, (${copies}) as copies where ${table === records ? records.id : table.recordId} = ${recordId}`);
    }
  });
}
