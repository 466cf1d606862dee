// A maths lead's pages, with 14 classes of 28 simulated pupils and six weeks of play, beside one class's This week.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import type { Place } from "@/db/place";
import { openDatabase } from "@/lib/operate/database/open";
import { setAssignment } from "@/lib/teaching/assignments/set";
import { growDemo, startDemo } from "@/lib/teaching/demo/demo-class";
import { readComparison } from "@/lib/teaching/overview/comparison";
import { readLeadingFindings, readOverview } from "@/lib/teaching/overview/overview";
import { findingsIn } from "@/lib/teaching/reports/findings";
import { readWeek } from "@/lib/teaching/reports/week/week";
import { requireOpenScopes } from "@/lib/teaching/scope";
import { findPostgres } from "../../scripts/steps/postgres.js";
import { makeAdult } from "../database/support/school";
import { startPostgres } from "../database/support/setup";
import { fiveRuns, printRatio } from "./parts/runs";
import { copyClass } from "./parts/school-year";

const CLASSES = 14;

/** Twenty cards for the whole class, towards which all that it played in the last week is handed in. */
async function setWork(db: Database, teacher, classId: string, due: string) {
  const terms = { practice: { game: "adsumudi", level: "medium" }, amount: 20, hints: true, due, weekly: false };
  const id = await setAssignment(db, teacher, { classId, pupilIds: null, ...terms });
  await db.execute(sql`
    insert into hand_ins (record_id, seat, person_id, assignment_id, week, helped, at)
    select record_id, seat, person_id, ${id}, 0, false, began_at from seats join enrolments using (person_id)
    where class_id = ${classId} and began_at > now() - interval '7 days' on conflict do nothing`);
}

async function measure(place: Place) {
  const { db, kind, close } = await openDatabase(place);
  try {
    const teacher = await makeAdult(db);
    let demo = await startDemo(db, teacher, { timeZone: "Europe/London" });
    while (demo.done < demo.of) demo = await growDemo(db, teacher, demo);
    await copyClass(db, CLASSES - 1);
    await db.execute(sql`insert into teachers select id, ${teacher.id} from classes on conflict do nothing`);
    const scopes = await requireOpenScopes(db, teacher);
    for (const { taught, days } of scopes) await setWork(db, teacher, taught.id, days.last);
    await db.execute(sql`analyze`);

    const reads = {
      "One class's This week": async () => findingsIn(await readWeek(db, teacher, demo.classId, {})),
      "The rows of /teach": () => readOverview(db, teacher),
      "The findings that follow them": () => readLeadingFindings(db, scopes),
      "Comparing skills": () => readComparison(db, teacher),
    };
    async function timeEach(): Promise<number[]> {
      const times = [];
      for (const read of Object.values(reads)) {
        const start = performance.now();
        await read();
        times.push(performance.now() - start);
      }
      return times;
    }
    console.log(`${scopes.length} classes on the ${kind} database`);
    console.log(`  With nothing cached, each in turn: ${(await timeEach()).map(Math.round).join(", ")} ms`);
    // They take turns, so that other work on the machine falls on all.
    const runs = await fiveRuns(timeEach);
    for (const [place, name] of [...Object.keys(reads).entries()].slice(1)) {
      printRatio(
        `  ${name}`,
        runs.map((times) => [times[place], times[0]]),
      );
    }
  } finally {
    await close();
  }
}

const folder = mkdtempSync(join(tmpdir(), "reckon-"));
await measure({ folder }).finally(() => rmSync(folder, { recursive: true }));

const programs = findPostgres();
if (programs) {
  const server = await startPostgres(programs);
  await measure({ url: new URL("postgres", server.url).href }).finally(() => server.stop());
} else {
  console.log("Postgres is not installed, so it was left out.");
}
