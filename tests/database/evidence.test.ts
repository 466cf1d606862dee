// What counts is decided once, as a record is stored, and points, set work and reports all follow it.
import { eq } from "drizzle-orm";
import { createElement } from "react";
import { prerender } from "react-dom/static";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { assignments } from "@/db/schema/assignments";
import { attempts, records, seats } from "@/db/schema/records";
import { sumWays } from "@/lib/games/adsumudi/difficulty/ways";
import { operationsOffered } from "@/lib/games/adsumudi/operations-offered";
import { countsAsWork, isUnaided } from "@/lib/games/adsumudi/solo/credit";
import { solo, soloRules1 } from "@/lib/games/adsumudi/solo/rules";
import { solve } from "@/lib/games/adsumudi/solver";
import { MISTAKE_NAMES } from "@/lib/learning/mistakes/habits";
import { readEquation } from "@/lib/math/read";
import { loadBackup } from "@/lib/operate/backup/load";
import { issueProfile } from "@/lib/people/accounts/upload-tokens";
import { provePassword } from "@/lib/people/adults/sign-in";
import { dayOf } from "@/lib/platform/days";
import { log } from "@/lib/platform/log";
import { featsOfCard } from "@/lib/play/adsumudi/monsters";
import { DERIVATION } from "@/lib/play/records/derive";
import { learnersOf } from "@/lib/play/records/learners";
import { readAssigned } from "@/lib/teaching/assignments/for-pupil";
import { reportAssignments } from "@/lib/teaching/assignments/report";
import { setAssignment } from "@/lib/teaching/assignments/set";
import { growDemo, startDemo } from "@/lib/teaching/demo/demo-class";
import { evidenceIn } from "@/lib/teaching/reports/evidence";
import { exportTable } from "@/lib/teaching/reports/export/tables";
import { SKILL_VIEWS } from "@/lib/teaching/reports/skills/views";
import { requireScope } from "@/lib/teaching/scope";
import { FROZEN_BACKUPS } from "../support/backups";
import { playing, tableRecord } from "../support/play";
import { freshDatabase, KINDS } from "./support/databases";
import { heldFor, send, upload } from "./support/device";
import { makeClass, signedIn } from "./support/school";

vi.mock("@/lib/math/read", { spy: true });
vi.mock("@/lib/games/adsumudi/solver", { spy: true });
vi.mock("@/lib/games/adsumudi/difficulty/ways", { spy: true });
vi.mock("@/lib/games/adsumudi/operations-offered", { spy: true });

// Pages are drawn outside Next, for the teacher in `request`.
const request = vi.hoisted(() => ({ db: null, teacher: null }));
vi.mock("@/lib/people/accounts/read", () => ({ read: (work) => work(request.db, request.teacher) }));
vi.mock(
  "@/app/[language]/teach/actions",
  () => new Proxy({}, { has: () => true, get: (_, name) => (name === "then" ? undefined : () => null) }),
);
vi.mock("@/lib/people/accounts/auth", () => ({}));
vi.mock("next/headers", () => ({ headers: async () => new Headers() }));
vi.mock("next/navigation", async (real) => ({
  ...(await real()),
  useRouter: () => ({}),
  usePathname: () => "/",
  useSearchParams: () => new URLSearchParams(),
}));

async function drawn(page: Promise<{ default }>, params, query = {}): Promise<string> {
  const props = { params: Promise.resolve(params), searchParams: Promise.resolve(query) };
  return new Response((await prerender(createElement((await page).default, props))).prelude).text();
}

describe.each(KINDS)("on the %s database", (kind) => {
  test.each([
    { rules: soloRules1, entered: () => [1], earns: false },
    { rules: solo, entered: (product) => [1, 1, product], earns: false },
    { rules: solo, entered: (product) => [1, product], earns: true },
  ])("ten products first given as 1, by rules $rules.rules: earns is $earns", async ({ rules, entered, earns }) => {
    const db = await freshDatabase(kind);
    const { teacher, id: classId, pupils } = await makeClass(db, ["Amara Okafor"], { timeZone: "UTC" });
    const terms = {
      practice: { game: "adsumudi" },
      amount: 10,
      hints: true,
      due: dayOf(new Date(), "UTC"),
      weekly: false,
    };
    await setAssignment(db, teacher, { classId, pupilIds: [pupils[0].id], ...terms });
    const assigned = async () => (await readAssigned(db, pupils[0])).assignments[0];
    const [profile, { id: assignment }] = [await issueProfile(db, pupils[0]), await assigned()];

    const cards = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map((factor) => {
      const card = { numbers: [7, factor], target: 7 * factor };
      const table = playing(rules, { card, level: "easy", deck: "practice", stars: 1, difficulty: null });
      for (const result of entered(card.target))
        table.move({ type: "merge", left: 0, operator: "*", right: 1, entered: `${result}` });
      table.move({ type: "feed", place: 0 });
      return table;
    });
    await send(
      db,
      cards.map((table) => ({ ...upload(table.record(), profile), assignment })),
    );

    const onDevice = cards.map(({ state }) => [
      countsAsWork(state()),
      isUnaided(state()),
      featsOfCard(state()).length > 0,
    ]);
    expect(onDevice).toEqual(Array(10).fill([earns, earns, earns]));
    const held = await heldFor(db, profile);
    expect(held.seats.map(({ unaided }) => unaided)).toEqual(Array(10).fill(earns ? 2 : 0));
    expect((await assigned()).counted).toHaveLength(earns ? 10 : 0);
    const evidence = held.attempts.filter(({ shows }) => shows === "hit" || shows === "miss");
    expect(evidence.map(({ shows }) => shows)).toEqual(Array(10).fill("miss"));
    expect(evidence.map(({ fact }) => fact)).toContain("7*8");
  });

  test.each(["a report", "the learner"])(
    "in the release's backup, %s waits for attempts to be rebuilt, and points and finished work stay",
    async (first) => {
      const db = await freshDatabase(kind);
      const { file, school } = FROZEN_BACKUPS.find(({ file }) => file.endsWith("/7.reckon"));
      await loadBackup(db, file);
      // The card that was handed in gains a wrong sum, which the release corrected and still gave its points for.
      const isCard = eq(records.game, solo.id);
      const [card] = await db.select().from(records).where(isCard);
      const slip = [{ type: "merge", left: 1, operator: "*", right: 2, entered: "1" }, { type: "undo" }];
      const events = [...slip.map((move) => ({ ...card.events[0], id: move.type, move })), ...card.events];
      await db.update(records).set({ events }).where(isCard);
      await db.update(assignments).set({ amount: 1 });

      const teacher = await signedIn(db, await provePassword(db, school));
      const scope = await requireScope(db, teacher, school.classId, { from: school.day, to: school.day });
      const earned = async () => ({
        seats: await db.select().from(seats).where(eq(seats.recordId, card.id)),
        done: (await reportAssignments(db, scope))[0].weeks[0].completions.filter(({ finishedOn }) => finishedOn),
      });
      const before = await earned();
      expect(before).toMatchObject({ seats: [{ unaided: 2 }], done: [{ done: 1, helped: 0 }] });
      expect(await db.$count(attempts, eq(attempts.shows, "miss"))).toBe(0);

      if (first === "a report") {
        const rows = (await evidenceIn(db, scope)).filter(({ recordId }) => recordId === card.id);
        expect([rows[0], rows.at(-1)]).toMatchObject([
          { skill: "tables-to-12", fact: "10*11", shows: "miss" },
          { right: true, helped: true },
        ]);
      } else expect((await learnersOf(db, [school.pupilId])).get(school.pupilId).facts).toHaveProperty(["10*11"]);
      expect(await db.select().from(records).where(isCard)).toMatchObject([{ derivation: DERIVATION }]);
      expect(await earned()).toEqual(before);
    },
  );
});

test("each report says when it lacks a game that could not be rebuilt, and stops once it has been", async () => {
  const db = await freshDatabase("embedded");
  const { teacher, id, pupils } = await makeClass(db, ["Amara Okafor"]);
  Object.assign(request, { db, teacher });
  const [{ id: pupilId }] = pupils;
  const record = tableRecord("sumtate");
  await send(db, [upload(record, await issueProfile(db, pupils[0]))]);
  const logged = vi.spyOn(log, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const warned = async () => {
    const pages = [
      await drawn(import("@/app/[language]/teach/[id]/page"), { id }),
      await drawn(import("@/app/[language]/teach/[id]/skills/page"), { id }),
      await drawn(import("@/app/[language]/teach/[id]/pupils/[pupilId]/page"), { id, pupilId }),
      await drawn(import("@/app/[language]/teach/[id]/print/parents/page"), { id }),
    ];
    return pages.map((page) => page.includes("One game could not be read"));
  };

  await db.update(records).set({ derivation: DERIVATION - 1, rules: 99 });
  expect(await warned()).toEqual([true, true, true, true]);
  await db.update(records).set({ rules: record.rules });
  expect(await warned()).toEqual([false, false, false, false]);
});

test("no report reads an expression or searches a card", async () => {
  const db = await freshDatabase("embedded");
  const { teacher } = await makeClass(db, []);
  Object.assign(request, { db, teacher });
  const demo = await startDemo(db, teacher, { timeZone: "UTC" });
  while ((await growDemo(db, teacher, demo)).done < 4);
  const searches = [readEquation, sumWays, operationsOffered, solve];
  for (const search of searches) expect(search).toHaveBeenCalled();
  vi.clearAllMocks();

  const id = demo.classId;
  const { pupils } = await requireScope(db, teacher, id, {});
  const week = await drawn(import("@/app/[language]/teach/[id]/page"), { id });
  const keys = new Set([...week.matchAll(/\/findings\/([\w-]+)/g)].map(([, key]) => key));
  expect(MISTAKE_NAMES.filter((name) => keys.has(name))).not.toEqual([]);
  for (const key of keys) await drawn(import("@/app/[language]/teach/[id]/findings/[key]/page"), { id, key });
  for (const view of SKILL_VIEWS) await drawn(import("@/app/[language]/teach/[id]/skills/page"), { id }, { view });
  const { id: pupilId } = pupils.find(({ givenName }) => givenName === "Chloe");
  expect(await drawn(import("@/app/[language]/teach/[id]/pupils/[pupilId]/page"), { id, pupilId })).toContain("Chloe");
  for (const table of ["pupils", "attempts"])
    await (await exportTable(db, teacher, { classId: id, table, query: {} })).text();
  await drawn(import("@/app/[language]/teach/[id]/print/parents/page"), { id });
  for (const search of searches) expect(search).not.toHaveBeenCalled();
});
