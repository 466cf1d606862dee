// Reads the data behind each page, export and printout, and holds it to the tally.
import { expect } from "vitest";
import { between, pick } from "@/lib/games/random";
import { reportAssignments } from "@/lib/teaching/assignments/report";
import { readResult } from "@/lib/teaching/assignments/results";
import { readLetters } from "@/lib/teaching/letters/letters";
import { exportPupil } from "@/lib/teaching/personal-data/export";
import { evidenceIn } from "@/lib/teaching/reports/evidence";
import { requirePupilReport } from "@/lib/teaching/reports/pupil/report";
import { gridOf } from "@/lib/teaching/reports/skills/grid";
import { readSkills } from "@/lib/teaching/reports/skills/report";
import { summariseAhead } from "@/lib/teaching/reports/summary/read";
import { summarise } from "@/lib/teaching/reports/summary/summary";
import { readWeek } from "@/lib/teaching/reports/week/week";
import { requireScope } from "@/lib/teaching/scope";
import { comparable } from "../../support/evidence";
import { saved } from "../support/exported";
import { auditBoards, auditOwnPage } from "./audit-own-pages";
import { readExport } from "./exports";
import { asDeed, asPart, byName, byRow, only, pointsIn, shown } from "./shapes";
import { addDays, bySkill, count, different, figuresOf, GAMES, skillsOf } from "./tally";

/** The tally does not tell these skills apart. */
const TAKEN_AS = {
  order: "other",
  "other-sums": "other",
  parts: "fractions",
  equivalents: "fractions",
  decimals: "fractions",
};
const HEADINGS = {
  cards: "Adsumudi cards",
  unaided: "Solved unaided",
  helped: "Solved with help",
  skipped: "Skipped",
  boards: "Sumtate boards",
  games: "Match and Mix games",
  questions: "Questions answered",
};

export async function audit(school) {
  const { tally, random } = school;
  const today = tally.dayOf(Date.now());
  // As upkeep does. The blocks of one audit must then survive all that happens before the next.
  await summariseAhead(school.db);
  for (const taught of tally.classes) {
    const to = addDays(today, -between(random, 0, 90));
    const someDays = { from: addDays(to, -between(random, 0, 60)), to };
    const allYear = { from: addDays(today, -400), to: today };
    for (const query of [{}, allYear, someDays, { ...allYear, game: pick(random, GAMES) }]) {
      await auditReports(school, taught, query);
    }
    await auditPupilPages(school, taught, allYear);
    await auditAssignments(school, taught);
    if (!taught.archivedAt) await auditBoards(school, taught);
  }
  for (const pupil of tally.accounts()) await auditPersonalExport(school, pupil);
  for (const pupil of school.signedIn()) await auditOwnPage(school, pupil);
}

/** This week, Skills, the exports and the letters for parents. */
async function auditReports({ db, teacher, tally }, taught, query) {
  const where = `${taught.name} ${JSON.stringify(query)} on ${tally.dayOf(Date.now())}`;
  const { to = tally.dayOf(taught.archivedAt ?? Date.now()), from = addDays(to, -6), game } = query;
  const pupils = tally.everIn(taught).filter((pupil) => {
    const leftAt = tally.leftAt(pupil, taught);
    return leftAt === Infinity || tally.dayOf(leftAt) >= from;
  });
  const deedsOf = (pupil) => tally.seen(pupil, taught, { from, to, game }).deeds;
  const rowOf = (pupil) => ({
    ...figuresOf(deedsOf(pupil)),
    lastPlayed: tally.seen(pupil, taught, { game }).deeds.at(-1)?.at ?? null,
    weeks: [7, 6, 5, 4, 3, 2, 1, 0].map((ago) =>
      pointsIn(tally.seen(pupil, taught, { from: addDays(to, -7 * ago - 6), to: addDays(to, -7 * ago), game }).parts),
    ),
  });
  const rows = byName(pupils, rowOf);

  const week = await readWeek(db, teacher, taught.id, query);
  const evidence = await evidenceIn(db, week.scope);
  const evidenceOf = ({ id }) => evidence.filter(({ personId }) => personId === id);
  expect(
    byRow(week.rows, ({ pupil }) => comparable(week.summaries.get(pupil.id))),
    `the summaries of ${where}`,
  ).toEqual(byRow(week.rows, ({ pupil }) => comparable(summarise(evidenceOf(pupil)))));
  expect(
    byRow(week.rows, ({ pupil }) => evidenceOf(pupil).map(asDeed)),
    `the attempts of ${where}`,
  ).toEqual(byName(pupils, (pupil) => deedsOf(pupil).map(asDeed)));
  expect(
    byRow(week.rows, ({ figures, lastPlayed, weeks }) => ({
      ...only(Object.keys(HEADINGS).join(" "), figures),
      ...{ lastPlayed: lastPlayed && +lastPlayed, weeks },
    })),
    `This week of ${where}`,
  ).toEqual(rows);

  const scope = await requireScope(db, teacher, taught.id, query);
  const asCounts = (cell) => ({
    ...cell,
    helped: cell.helped + cell.onScreen,
    skill: TAKEN_AS[cell.skill.id] ?? cell.skill.id,
  });
  expect(
    byRow(gridOf(await readSkills(db, scope)), ({ cells }) => bySkill(cells.map(asCounts))),
    `Skills of ${where}`,
  ).toEqual(byName(pupils, (pupil) => skillsOf(deedsOf(pupil))));

  const csv = (table: string) => readExport({ db, teacher }, { classId: taught.id, table, query });
  const readRow = (line) => ({
    ...Object.fromEntries(Object.entries(HEADINGS).map(([key, heading]) => [key, Number(line[heading])])),
    lastPlayed: line["Last played"],
    work: [line["Assignment due"], line["Assignment done"]].join(),
    weeks: Object.keys(line).flatMap((heading) => (heading.startsWith("Points in") ? Number(line[heading]) : [])),
  });
  const written = (pupil) => {
    const [row, work] = [rows[pupil.name], tally.newestWork(pupil, taught, { from, to, game })];
    return {
      ...row,
      lastPlayed: row.lastPlayed ? tally.timeOf(row.lastPlayed) : "",
      work: [work?.due, work?.done].join(),
    };
  };
  expect(
    Object.fromEntries((await csv("pupils")).map((line) => [line["Given name"], readRow(line)])),
    `the pupils' CSV of ${where}`,
  ).toEqual(byName(pupils, written));
  const yes = (so: boolean) => (so ? "yes" : "no");
  expect(
    (await csv("attempts")).map((line) => [
      line["Given name"],
      line.Time,
      line.Kind,
      line.Right,
      line.Helped,
      line.Record,
      line["Assignment due"],
    ]),
    `the attempts' CSV of ${where}`,
  ).toEqual(
    pupils.flatMap((pupil) =>
      deedsOf(pupil).map(({ at, kind, right, helped, record }) => {
        return [
          pupil.name,
          tally.timeOf(at),
          kind,
          yes(right),
          yes(helped),
          record,
          tally.dueOf(pupil, taught, record),
        ];
      }),
    ),
  );

  // A letter cannot begin after its class has ended.
  if (taught.archivedAt && tally.dayOf(taught.archivedAt) < from) return;
  const forParents = ({ days, played }) => ({ days, played: played.map((line) => Number(/: (\d+) /.exec(line)[1])) });
  const asked = { from, to, pupils: pupils.map(({ id }) => id).join() || "nobody" };
  const { letters } = await readLetters(db, teacher, taught.id, asked, new Date(Date.now() + 1));
  expect(byRow(letters, forParents), `the letters for parents of ${where}`).toEqual(
    byName(pupils, (pupil) => {
      const { deeds } = tally.seen(pupil, taught, { from, to });
      const puzzles = different(deeds.flatMap(({ card, gaveUp }) => (card && !gaveUp ? card : [])));
      const right = ["sum", "lay-card"].map((kind) => count(deeds, (deed) => deed.kind === kind && deed.right));
      const played = [puzzles, ...right, figuresOf(deeds).questions].filter(Boolean);
      return { days: different(deeds.map(({ at }) => tally.dayOf(at))), played };
    }),
  );
}

async function auditPupilPages({ db, teacher, tally }, taught, query) {
  for (const pupil of tally.everIn(taught)) {
    const read = (page: number) => requirePupilReport(db, teacher, taught.id, pupil.id, { ...query, page: `${page}` });
    const { scope, summaries, played } = await read(1);
    const evidence = await evidenceIn(db, scope);
    const games = [...played.games];
    for (let page = 2; page <= played.pages; page++) games.push(...(await read(page)).played.games);
    const { deeds, parts } = tally.seen(pupil, taught, query);
    expect(summaries.get(pupil.id).attempts).toBe(deeds.length);
    expect({ deeds: evidence.map(asDeed), games: games.map(asPart) }, `${pupil.name}'s page in ${taught.name}`).toEqual(
      {
        deeds: deeds.map(asDeed),
        games: parts.toReversed().map(shown),
      },
    );
  }
}

async function auditAssignments({ db, teacher, tally }, taught) {
  const scope = await requireScope(db, teacher, taught.id, {});
  const reports = await reportAssignments(db, scope);
  const works = tally.works.filter((work) => work.class === taught && tally.weeksOf(work).length > 0).reverse();
  expect(reports.map(({ assignment }) => assignment.id)).toEqual(works.map(({ id }) => id));
  for (const [place, work] of works.entries()) {
    const told = reports[place].weeks.map(({ due, completions }) => [
      due,
      byRow(completions, (completion) => only("done helped finishedOn late", completion)),
    ]);
    const tallied = tally
      .weeksOf(work)
      .map((week) => [week.due, byName(tally.everIn(taught), (one) => tally.completion(one, work, week) ?? undefined)]);
    expect(told, `the work due in ${taught.name} on ${work.due}`).toEqual(tallied.reverse());

    const playedIn = new Set(tally.parts.flatMap(({ playedFor }) => (playedFor?.work === work ? playedFor.week : [])));
    for (const week of reports[place].weeks.filter(({ number }) => playedIn.has(number))) {
      const { pupils } = await readResult(db, { scope, assignment: reports[place].assignment, week });
      const told = byRow(pupils, ({ tally: { tries, right, onScreen, helped } }) => ({
        answers: tries + onScreen + helped,
        misses: tries - right,
      }));
      const tallied = byName(tally.everIn(taught), (one) =>
        tally.completion(one, work, week) ? tally.answersFor(one, work, week.number) : undefined,
      );
      expect(told, `the results of the work due in ${taught.name} on ${week.due}`).toEqual(tallied);
    }
  }
}

async function auditPersonalExport({ db, teacher, tally }, pupil) {
  const { games } = await saved(exportPupil(db, teacher, pupil.id));
  expect(
    Object.fromEntries(games.map((game) => [game.id, [game.score, game.won, game.unaided, game.attempts.map(asDeed)]])),
    `${pupil.name}'s export`,
  ).toEqual(
    Object.fromEntries(
      tally
        .partsOf(pupil)
        .map(({ record, score, won, points, deeds }) => [record, [score, won, points, deeds.map(asDeed)]]),
    ),
  );
}
