// Holds what a pupil is shown to the tally.
import { expect } from "vitest";
import { getClassLeaderboards } from "@/lib/play/leaderboards/class-leaderboards";
import { getProgress } from "@/lib/play/progress/progress";
import { asPart, byName, only, pointsIn, shown } from "./shapes";
import { addDays, count, GAMES, mondayOf, total } from "./tally";

/** Every row that any pupil is shown must be true, and each must be shown their own. */
export async function auditBoards({ db, tally }, taught) {
  const members = tally.members(taught);
  const monday = mondayOf(tally.dayOf(Date.now()));
  const pointsOf = (pupil, period: string, game?: string) =>
    pointsIn(tally.partsOf(pupil, game).filter(({ at }) => period === "all" || tally.dayOf(at) >= monday));
  for (const viewer of members) {
    for (const period of ["week", "all"]) {
      const where = `${viewer.name}'s boards of ${taught.name}, for ${period}`;
      const { boards } = await getClassLeaderboards(db, viewer.person, { classId: taught.id, period });
      expect(boards.goal.points, where).toBe(total(members.map((pupil) => pointsOf(pupil, "week"))));
      for (const game of GAMES) {
        const points = byName(members, (pupil) => pointsOf(pupil, period, game));
        for (const row of boards.games[game]) {
          const place = 1 + count(Object.values(points), (others) => others > row.points);
          expect([row.points, row.place ?? place], where).toEqual([points[row.name], place]);
        }
        expect(boards.games[game].find(({ you }) => you)?.points ?? 0, where).toBe(points[viewer.name]);
      }
    }
  }
}

/** The page at /me. */
export async function auditOwnPage({ db, tally }, pupil) {
  const { games, latest } = await getProgress(db, pupil.person);
  const monday = mondayOf(tally.dayOf(Date.now()));
  for (const game of GAMES) {
    const parts = tally.partsOf(pupil, game);
    const inWeek = (start: string) => pointsIn(parts.filter(({ at }) => mondayOf(tally.dayOf(at)) === start));
    const { weeks, ...figures } = only("weeks thisWeek allTime bestWeek", games[game]);
    expect({ ...figures, weeks: weeks.map(({ points }) => points) }, `${pupil.name}'s own ${game}`).toEqual({
      weeks: [5, 4, 3, 2, 1, 0].map((ago) => inWeek(addDays(monday, -7 * ago))),
      thisWeek: inWeek(monday),
      allTime: pointsIn(parts),
      bestWeek: Math.max(0, ...parts.map(({ at }) => inWeek(mondayOf(tally.dayOf(at))))),
    });
  }

  const at = (mode: string) => tally.partsOf(pupil, mode);
  const most = (parts, figure: string) => Math.max(0, ...parts.map((part) => part[figure] ?? 0));
  const classic = at("sumtate").filter(({ variant }) => variant === "classic");
  const bests = {
    "Solo cards with no help": count(at("adsumudi-solo"), ({ points }) => points > 0),
    "Most numbers in a solo answer": most(at("adsumudi-solo"), "points"),
    "Races won": count(at("adsumudi-race"), ({ won }) => won),
    "Best Classic score": most(classic, "score"),
    "Boards cleared": count(at("sumtate"), ({ score }) => score === 36),
    "Best score": most(at("match-and-mix"), "score"),
    "Games won": count(at("match-and-mix"), ({ won }) => won),
  };
  expect(
    GAMES.flatMap((game) => games[game].bests.map(({ label, value }) => [label, value])),
    `${pupil.name}'s bests`,
  ).toEqual(Object.entries(bests).filter(([, value]) => value > 0));

  // Solo cards that follow each other on one day are one line.
  const lines = [];
  for (const part of tally.partsOf(pupil).sort((a, b) => b.at - a.at)) {
    if (part.won === null && part.points === 0) continue;
    const run = lines.at(-1);
    const inRun =
      part.mode === "adsumudi-solo" && run?.mode === part.mode && tally.dayOf(run.at) === tally.dayOf(part.at);
    if (inRun) Object.assign(run, { score: run.score + part.score, points: run.points + part.points });
    else lines.push(shown(part));
  }
  expect(latest.map(asPart), `${pupil.name}'s latest games`).toEqual(lines.slice(0, 6));
}
