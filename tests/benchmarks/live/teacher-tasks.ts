// The heaviest things that one teacher can ask of the built server.
import { once } from "node:events";
import { rmSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { finished } from "node:stream/promises";
import type { Database } from "@/db/database";
import { connectToHolder } from "@/db/embedded/lock";
import { askForTask } from "@/db/embedded/tasks";
import { requireSecret } from "@/db/secret";
import { backupsIn } from "@/lib/operate/backup/retention";
import { openSignIn } from "@/lib/people/accounts/sign-ins";
import { MOST_PUPILS } from "@/lib/people/roster/limits";
import { daysAfter } from "@/lib/platform/days";
import { ACTIONS } from "../../database/access/entrances";
import { makeClass } from "../../database/support/school";
import { cookieFor } from "../../support/cookie";
import { outcomeIn } from "../../support/room-client";
import { playKeenYear } from "../parts/keen-year";
import { classOfSize, classWithAssignments, simulatedNames } from "../parts/long-lists";
import { fiveRuns } from "../parts/runs";
import { playToLastReveal, rejoin, takeLastStep } from "./class-game";
import { callAction } from "./wire";

export interface Task {
  (run: number): Promise<unknown>;
  /** For a task that can be done only once in a run. It is not timed. */
  readonly prepare?: (run: number) => Promise<unknown>;
}

const GAMES_A_RUN = 2;

/** Fills a new database with the classes that the tasks need, each with its teacher's cookie. */
export async function makeSchool(db: Database, runs: number) {
  const secret = await requireSecret(db);
  const signedIn = async (taught) => {
    const cookie = await cookieFor(await openSignIn(db, taught.teacher.id), secret);
    return { ...taught, cookie: Object.values(cookie).join("=") };
  };
  const keen = await signedIn(await playKeenYear(db));
  const [large, busy] = [await signedIn(await classOfSize(db)), await signedIn(await classWithAssignments(db))];
  // Teachers with an empty class: one for each of a run's imports, and one for its demo.
  const newTeachers = () => fiveRuns(async () => signedIn(await makeClass(db)), runs);
  const [curious, ...importers] = await fiveRuns(newTeachers, 7);
  const games = await fiveRuns(() => fiveRuns(() => playToLastReveal(db), GAMES_A_RUN), runs);
  return { keen, large, busy, curious, importers, games };
}

export function tasksOn(origin: string, folder: string, school): Record<string, Task> {
  const { keen, large, busy, curious, importers, games } = school;
  const year = `?from=${keen.year.from}`;
  // A year has more rows than a workbook may.
  const term = `?from=${daysAfter(keen.year.from, 39 * 7)}`;
  const page = (taught, path: string) => () => download(`${origin}/teach/${taught.id}${path}`, taught.cookie);
  const act = (name: string, path: string, { cookie }, input: object) =>
    callAction(`${origin}${path}`, ACTIONS.get(name).id, input, cookie);

  let imports = 0;
  /** Into so many new classes, or with none into the class that the teacher has. */
  function importing(teachers, size: number, newClasses: number): Task {
    const names = simulatedNames(size);
    const each = size / Math.max(newClasses, 1);
    return (run) => {
      const { id } = teachers[run];
      // Everyone is new each time, unless they fill the teacher's class: then the same list is sent again.
      const batch = newClasses === 0 && size === MOST_PUPILS ? 0 : imports;
      const pupils = names.map((named, place) => ({ ...named, schoolId: `${batch}-${place}` }));
      const lists = Array.from({ length: size / each }, (_, place) => ({
        into: newClasses > 0 ? { name: `Class ${imports}-${place}` } : { id },
        pupils: pupils.slice(place * each, (place + 1) * each),
      }));
      imports++;
      return act("teach/[id]/import/importPupilsAction", `/teach/${id}/import`, teachers[run], { classId: id, lists });
    };
  }

  /** A school that moves up a year: pupils who have accounts, into new classes. It can be done only once in a run. */
  function movingUp(teachers): Task {
    const pupils = simulatedNames(MOST_PUPILS).map((named, place) => ({ ...named, schoolId: `${place}` }));
    const intoYear = (name: string) => (run: number) => {
      const { id } = teachers[run];
      const lists = Array.from({ length: MOST_PUPILS / 25 }, (_, place) => ({
        into: { name: `${name} ${place}` },
        pupils: pupils.slice(place * 25, (place + 1) * 25),
      }));
      return act("teach/[id]/import/importPupilsAction", `/teach/${id}/import`, teachers[run], { classId: id, lists });
    };
    return Object.assign(intoYear("This year"), { prepare: intoYear("Last year") });
  }

  /** Each step is one pupil's weeks. A run takes the first few of the 28. */
  async function growDemo(run: number): Promise<void> {
    const started = await act("teach/startDemoClass", "/teach", curious[run], { timeZone: "Europe/London" });
    await act("teach/growDemoClass", "/teach", curious[run], { classId: outcomeIn(started).value.classId });
  }

  async function endGames(run: number): Promise<void> {
    for (const game of games[run]) await takeLastStep(origin, game);
  }
  endGames.prepare = (run: number) => Promise.all(games[run].map((game) => rejoin(origin, game)));

  /** The server's part of `reckon backup`, which is also what it does each hour. */
  async function backUp(): Promise<void> {
    const name = await askForTask(await connectToHolder(folder), { name: "backup" });
    rmSync(join(backupsIn(folder), String(name)));
  }

  return {
    "This week, over a year": page(keen, year),
    "Skills, over a year": page(keen, `/skills${year}`),
    "Letters, over a year": page(keen, `/print/parents${year}`),
    "Your classes": () => download(`${origin}/teach`, keen.cookie),
    "A year's attempts as CSV": page(keen, `/export/attempts${year}`),
    "A term's attempts as .xlsx": page(keen, `/export/attempts${term}&format=xlsx`),
    "Sign-in cards for 5,000": page(large, "/cards"),
    "Pupils, of 5,000": page(large, "/pupils"),
    "200 assignments": page(busy, "/assignments"),
    "Printing a worksheet": page(keen, "/print/worksheets?seed=123456"),
    "Printing the deck": page(keen, "/print/deck"),
    "Making the demo": growDemo,
    "Ending two whole classes' games": endGames,
    "A backup": backUp,
    "Importing 30 as a new class": importing(importers[0], 30, 1),
    "Importing 30 into a class": importing(importers[1], 30, 0),
    "Importing 5,000 as a new class": importing(importers[2], 5000, 1),
    "Importing 5,000 as 200 new classes": importing(importers[3], 5000, 200),
    "Importing 5,000 into a class": importing(importers[4], 5000, 0),
    "Importing 5,000 who have accounts": movingUp(importers[5]),
  };
}

/** Reads it to its end, as a browser asks for it, but does not unpack it: the load shares its cores with the server. */
async function download(url: string, cookie: string): Promise<void> {
  const [response] = await once(get(url, { agent: false, headers: { cookie, "Accept-Encoding": "gzip" } }), "response");
  if (response.statusCode !== 200) throw new Error(`${url} was answered with ${response.statusCode}.`);
  await finished(response.resume());
}
