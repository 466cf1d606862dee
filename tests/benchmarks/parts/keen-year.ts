// A keen class's year: 30 simulated pupils, with the demo class's mistakes, and 108,800 attempts over forty weeks.
// Four weeks of 15 pupils go through the real dealers and rules. The other pupils and weeks are copies.
import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { attempts } from "@/db/schema/records";
import { requireSecret } from "@/db/secret";
import { FAMILIES } from "@/lib/games/list";
import { seeded, shuffle } from "@/lib/games/random";
import { NEW_LEARNER } from "@/lib/learning/model/model";
import { DAY_MS, MINUTE_MS } from "@/lib/math/time";
import { openDatabase } from "@/lib/operate/database/open";
import { openSignIn } from "@/lib/people/accounts/sign-ins";
import { dayOf, daysAfter, isWeekday, startOf } from "@/lib/platform/days";
import { derive } from "@/lib/play/records/derive";
import { storeNewRecords } from "@/lib/play/records/store";
import { CAST, inWeek } from "@/lib/teaching/demo/cast";
import { TEACHING } from "@/lib/teaching/list";
import { learnerAfter } from "@/lib/teaching/simulation/game";
import { makeClass } from "../../database/support/school";
import { cookieFor } from "../../support/cookie";
import { copy, PLAY } from "./school-year";

const PUPILS = 30;
const CHARACTERS = PUPILS / 2;
const WEEKS = { played: 4, inAll: 40 };
const ATTEMPTS_A_WEEK = 108_800 / WEEKS.inAll / PUPILS;

/** One pupil's four weeks, which end yesterday. `owed` is how many attempts the pupils before them fell short by. */
function playWeeks(place: number, timeZone: string, owed: number) {
  const character = CAST[place];
  const { level = "medium", pack = "parts" } = character;
  const random = seeded(place + 1);
  let [learner, now] = [NEW_LEARNER, 0];
  const term = { level, random, soFar: () => ({ learner, now }) };
  const plans = FAMILIES.flatMap((family) => TEACHING[family].simulate?.(term) ?? []);
  const played = [];
  for (let week = 0; week < WEEKS.played; week++) {
    const first = daysAfter(dayOf(new Date(), timeZone), -6 - 7 * (WEEKS.played - 1 - week));
    const days = Array.from({ length: 6 }, (_, day) => daysAfter(first, day)).filter((day) => isWeekday(day, 1));
    const pupil = inWeek(character, week + 1);
    let games = [];
    for (owed += ATTEMPTS_A_WEEK; owed > 0; ) {
      if (games.length === 0)
        games = shuffle(random, plans.flatMap((plan) => plan({ pupil, pack, isLast: true })).flat());
      const day = days[Math.max(0, Math.floor(days.length * (1 - owed / ATTEMPTS_A_WEEK)))];
      now = Math.max(now, +startOf(day, timeZone) + (9 * DAY_MS) / 24);
      const derived = derive({ ...games.pop()(), id: randomUUID(), startedAt: now });
      played.push(derived);
      learner = learnerAfter(learner, derived);
      now += derived.record.events.at(-1).at + MINUTE_MS;
      owed -= derived.attempts.filter(({ seat }) => seat === 0).length;
    }
  }
  return { played, owed };
}

/** It takes a database that holds no other play. `year` is the query that shows all of it. */
export async function playKeenYear(db: Database) {
  const names = Array.from({ length: PUPILS }, (_, place) => `${CAST[place % CHARACTERS].name} ${place} Simulated`);
  const made = await makeClass(db, names);
  await db.execute(sql`update enrolments set joined_at = null where class_id = ${made.id}`);
  let owed = 0;
  for (let place = 0; place < CHARACTERS; place++) {
    const weeks = playWeeks(place, made.timeZone, owed);
    owed = weeks.owed;
    const all = [made.pupils[place], made.pupils[place + CHARACTERS]].flatMap(({ id }) =>
      weeks.played.map((derived) => ({
        derived: { ...derived, record: { ...derived.record, id: randomUUID() } },
        heldBy: "device",
        beganAt: new Date(derived.record.startedAt),
        links: [{ seat: 0, personId: id }],
      })),
    );
    await db.transaction((tx) => storeNewRecords(tx, all));
  }
  const back = WEEKS.played * 7 * DAY_MS;
  const earlier = (column) => `${column} - n * interval '${back} milliseconds'`;
  const changes = {
    ...Object.fromEntries(["began_at", "updated_at", "at"].map((column) => [column, earlier(column)])),
    started_at: `started_at - n * ${back}::bigint`,
    id: "md5(id || n)::uuid::text",
    record_id: "md5(record_id || n)::uuid::text",
  };
  for (const table of PLAY) await copy(db, table, WEEKS.inAll / WEEKS.played - 1, changes);
  const year = { from: daysAfter(dayOf(new Date(), made.timeZone), -364) };
  return { ...made, year, attempts: await db.$count(attempts) };
}

/** Fills a data folder, for the built server to open. `cookie` is the teacher's. */
export async function keenYearIn(folder: string) {
  const { db, close } = await openDatabase({ folder });
  try {
    const made = await playKeenYear(db);
    const cookie = await cookieFor(await openSignIn(db, made.teacher.id), await requireSecret(db));
    await db.execute(sql`checkpoint`);
    return { ...made, cookie: Object.values(cookie).join("=") };
  } finally {
    await close();
  }
}
