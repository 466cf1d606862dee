// Each report on a class of 30 simulated pupils with a year of play, among 100 such classes and alone.
// Its argument is the number of classes.
import { sql } from "drizzle-orm";
import { PathnameContext, SearchParamsContext } from "next/dist/shared/lib/hooks-client-context.shared-runtime";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { rows } from "@/db/database";
import { openDatabase } from "@/lib/operate/database/open";
import { dayOf, daysAfter } from "@/lib/platform/days";
import { exportTable } from "@/lib/teaching/reports/export/tables";
import { readLive } from "@/lib/teaching/reports/live/live";
import { readPlaces } from "@/lib/teaching/reports/path/places";
import { ClassPath } from "@/lib/teaching/reports/path/screens/class-path";
import { gridInTurns } from "@/lib/teaching/reports/skills/grid";
import { readSkills, SKILL_DAYS } from "@/lib/teaching/reports/skills/report";
import { HeatMap } from "@/lib/teaching/reports/skills/screens/heat-map";
import { SkillsScreen } from "@/lib/teaching/reports/skills/screens/skills-screen";
import { WeekScreen } from "@/lib/teaching/reports/week/screens/week-screen";
import { readWeek } from "@/lib/teaching/reports/week/week";
import { requireScope } from "@/lib/teaching/scope";
import { findPostgres } from "../../scripts/steps/postgres.js";
import { startPostgres } from "../database/support/setup";
import { fiveRuns, printRatio } from "./parts/runs";
import { copyClass, playYear } from "./parts/school-year";

const CLASSES = Number(process.argv[2] ?? 100);

const programs = findPostgres();
if (!programs) throw new Error("This benchmark starts its own Postgres server, and found none installed.");
const server = await startPostgres(programs);
const opened = [];

/** A report's form of days reads the address, which Next would supply. */
function draw(screen) {
  const withQuery = createElement(SearchParamsContext, { value: new URLSearchParams() }, screen);
  return renderToStaticMarkup(createElement(PathnameContext, { value: "/teach" }, withQuery));
}

async function open(name: string) {
  opened.push(await openDatabase({ url: new URL(name, server.url).href }));
  return opened.at(-1).db;
}

try {
  const first = await open("postgres");
  for (const name of ["one", "many"]) await first.execute(sql.raw(`create database ${name}`));
  const sides = [];
  for (const name of ["one", "many"]) {
    const db = await open(name);
    sides.push({ db, ...(await playYear(db)) });
  }
  await copyClass(sides[1].db, CLASSES - 1);
  for (const { db } of sides) {
    await db.execute(sql`analyze`);
    const [held] = await rows(
      db,
      sql`select (select count(*) from classes) as classes, count(*) as attempts from attempts`,
    );
    console.log(`Classes: ${held.classes}, with ${held.attempts.toLocaleString("en")} attempts`);
  }

  const year = { from: daysAfter(dayOf(new Date(), "UTC"), -365) };
  async function week({ db, teacher, id }, query) {
    const week = await readWeek(db, teacher, id, query);
    const beside = createElement(HeatMap, { chart: "tables", report: week });
    return draw(createElement(WeekScreen, { week, beside }));
  }
  async function skills({ db, teacher, id }) {
    const scope = await requireScope(db, teacher, id, {}, { usualDays: SKILL_DAYS });
    const report = await readSkills(db, scope);
    const path = createElement(ClassPath, { scope, places: await readPlaces(db, report) });
    return draw(createElement(SkillsScreen, { report, grid: await gridInTurns(report), query: {}, path }));
  }
  const reports = {
    "This week": (side) => week(side, {}),
    "This week, over the whole year": (side) => week(side, year),
    Skills: skills,
    Live: ({ db, teacher, id }) => readLive(db, teacher, id),
    "CSV of the year's attempts": ({ db, teacher, id }) =>
      exportTable(db, teacher, { classId: id, table: "attempts", query: year }).then((file) => file.text()),
  };
  for (const [name, report] of Object.entries(reports)) {
    // The two take turns, so that other work on the machine falls on both.
    const pairs = await fiveRuns(async () => {
      const times = [];
      for (const side of sides) {
        const start = performance.now();
        await report(side);
        times.unshift(performance.now() - start);
      }
      return times;
    });
    printRatio(name, pairs);
  }
} finally {
  for (const { close } of opened) await close();
  await server.stop();
}
