import { expect, test, vi } from "vitest";
import { hintsFor } from "@/lib/games/adsumudi/hints";
import { answerTo } from "@/lib/games/questions/rules";
import { seeded } from "@/lib/games/random";
import { learn } from "@/lib/learning/model/knowledge";
import { NEW_LEARNER } from "@/lib/learning/model/model";
import { FACTS } from "@/lib/learning/skills/facts";
import { DAY_MS } from "@/lib/math/time";
import { dealRun } from "@/lib/play/questions/deal";
import { SUM_FACTS } from "@/lib/play/questions/subject";
import frozen from "@/tests/fixtures/device/support-1.json";
import { openPage } from "@/tests/tiny-game/device";

const NONE = { readAloud: false, plain: false, noTimers: false, picturesAlways: false, smallNumbers: false };

/** A new page of the open browser, on which someone is playing. `settings` are what their teacher has set. */
async function pageOf(id: string, settings?: object) {
  vi.resetModules();
  localStorage.setItem("reckon:playing", id);
  if (settings) await (await import("@/lib/play/device/profiles")).keepProfile({ id, settings });
  return {
    ...(await import("@/lib/play/device/support")),
    ...(await import("@/lib/play/device/page-support")),
    ...(await import("@/lib/play/device/support-note")),
    ...(await import("@/lib/play/device/storage")),
    ...(await import("@/lib/play/adsumudi/solo/endless")),
    ...(await import("@/lib/play/questions/runs")),
    ...(await import("@/lib/play/boards/table/device/choices")),
  };
}

async function firstPaintOf(id: string, path = "/") {
  const { PAGE_SUPPORT_SCRIPT } = await pageOf(id);
  history.replaceState(null, "", path);
  delete document.documentElement.dataset.support;
  new Function(PAGE_SUPPORT_SCRIPT)();
  return document.documentElement.dataset.support ?? "";
}

test("support that was stored by the first version to have it still opens", async () => {
  await openPage();
  const page = await pageOf("");
  for (const [key, value] of Object.entries(frozen.localStorage)) localStorage.setItem(key, value);
  await page.withStorage((database) => database.put("settings", frozen.settings.support, "support"));
  expect(await page.loadSupport()).toEqual({ ...NONE, readAloud: true, plain: true, smallNumbers: true });
  expect(await firstPaintOf("")).toBe("plain read-aloud");
});

test("a device adds to what a teacher set, and cannot take it away", async () => {
  await openPage();
  const page = await pageOf("amara", { plain: true });
  await page.saveSupport("amara", { ...NONE, noTimers: true });
  expect(await page.loadSupport()).toEqual({ ...NONE, plain: true, noTimers: true });
  expect(await page.loadSupport("ben")).toEqual(NONE);
});

test("a page is plain from its first paint, but not for the next player, on a projector, or once forgotten", async () => {
  await openPage();
  await (await pageOf("amara", { plain: true })).followSupport("amara");
  expect(await firstPaintOf("amara", "/room/BCDFG")).toBe("plain");
  for (const wall of ["/room/BCDFG/screen", "/ar-arab/room/BCDFG/screen", "/es/teach"])
    expect(await firstPaintOf("amara", wall)).toBe("");
  for (const other of ["ben", ""]) expect(await firstPaintOf(other)).toBe("");
  await (await import("@/lib/play/players/forget")).forget("amara");
  expect(await firstPaintOf("amara")).toBe("");
});

test("a table has no timer if the player, or anyone seated, has none", async () => {
  await openPage();
  await (await pageOf("ben")).saveSupport("amara", { ...NONE, noTimers: true });
  expect(await (await pageOf("ben")).isUntimed(["ben", null])).toBe(false);
  expect(await (await pageOf("ben")).isUntimed(["ben", "amara"])).toBe(true);
  expect(await (await pageOf("amara")).isUntimed([null, null])).toBe(true);
});

test.each(["smallNumbers", "juniorDeck"])("%s holds solo to the junior deck, until it is turned off", async (name) => {
  await openPage();
  const open = async (on) => (await pageOf("amara", { [name]: on })).Endless.open({ setup: null, notice: null });
  const setupOf = (endless) => endless.game.snapshot().played.state.setup;
  expect(setupOf(await open(false)).deck).toBe("standard");

  const held = await open(true);
  await held.change({ ...held.settings, level: "medium" });
  const { card, deck, level } = setupOf(held);
  expect([deck, level]).toEqual(["junior", "medium"]);
  expect(hintsFor({ card, level, operators: ["+", "-"] })).not.toEqual([]);
  await held.change({ ...held.settings, deck: "standard" });
  expect(setupOf(held).deck).toBe("junior");
  expect((await open(false)).settings).toMatchObject({ deck: "standard", level: "medium" });
});

test("with small numbers a warm-up keeps within 20, whatever was missed or is known", () => {
  const largestIn = ({ sums }) => Math.max(...sums.flatMap((sum) => [sum.left, sum.right, Number(answerTo(sum))]));
  for (const shows of ["hit", "miss"]) {
    const learner = SUM_FACTS.reduce((so, fact) => learn(so, { skill: FACTS.get(fact), fact, shows }, 0), NEW_LEARNER);
    const largest = (small) =>
      Math.max(...[...Array(20).keys()].map((seed) => largestIn(dealRun({}, learner, DAY_MS, seeded(seed), small))));
    expect(largest(false)).toBeGreaterThan(20);
    expect(largest(true)).toBeLessThanOrEqual(20);
  }
});

test("a first try beside its picture is the player's own, and the record says that it was there", async () => {
  await openPage();
  const runs = new (await pageOf("amara", { picturesAlways: true })).Runs({ facts: ["7*8"] });
  await runs.open();
  const { setup } = runs.game.snapshot().played.record;
  await runs.game.add({ kind: "move", seat: 0, move: { type: "answer", entered: answerTo(setup.sums[0]) } });
  expect(setup.pictured).toBe(true);
  expect((await (await import("@/lib/play/device/learner")).loadLearner()).facts["7*8"].last).toBeGreaterThan(0);

  const others = new (await pageOf("ben")).Runs({});
  await others.open();
  expect(others.game.snapshot().played.record.setup).not.toHaveProperty("pictured");
});
