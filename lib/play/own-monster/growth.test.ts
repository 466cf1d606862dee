import { expect, test, vi } from "vitest";
import { learn } from "@/lib/learning/model/knowledge";
import { NEW_LEARNER } from "@/lib/learning/model/model";
import { featOf } from "@/lib/learning/path/progress";
import { STOPS } from "@/lib/learning/path/stops";
import { FACTS, placeOf } from "@/lib/learning/skills/facts";
import { lookIn } from "@/lib/ui/monster-looks/look";
import frozen from "@/tests/fixtures/device/own-monster-1.json";
import { openPage } from "@/tests/tiny-game/device";
import { grownFrom } from "./grown";
import { reachedBy } from "./growth";
import { featOfGain, gainsAt, LADDER, nextGains } from "./ladder";

const DAY = 86_400_000;
const CHARTED = [...FACTS.keys()].filter(placeOf);
const partsOf = (gains) => gains.map(({ part }) => part);
const featsAt = (reached) => gainsAt(reached).map(featOfGain);
const answer = (learner, fact, at) => learn(learner, { fact, skill: FACTS.get(fact), shows: "hit" }, at);

/** Right at each fact on three days, the last of which is `at`. */
const knowing = (facts, at) =>
  [6, 3, 0].reduce(
    (before, ago) => facts.reduce((learner, fact) => answer(learner, fact, at - ago * DAY), before),
    NEW_LEARNER,
  );

async function openDevice() {
  await openPage();
  vi.resetModules();
  return {
    ...(await import("@/lib/play/device/own-monster")),
    ...(await import("@/lib/play/device/journey")),
    ...(await import("./grown")),
    ...(await import("./growth")),
  };
}

test("something comes at the first stop, at least every second one, and the last; and every colour can be reached", () => {
  const steps = LADDER.filter(({ by }) => by === "stops").map(({ at }) => at);
  expect([steps[0], steps.at(-1)]).toEqual([1, STOPS.length]);
  expect(new Set(steps.slice(1).map((at, place) => at - steps[place]))).toEqual(new Set([1, 2]));
  const reached = reachedBy(
    knowing(CHARTED, 0),
    STOPS.map(({ id }) => featOf.finished(id)),
    0,
  );
  expect(gainsAt(reached)).toEqual(LADDER);
  expect(partsOf(nextGains(gainsAt({ stops: 6, facts: 9 })))).toEqual(["skateboard", "ocean"]);
  expect(nextGains(LADDER)).toEqual([]);
});

test("lessons, friends and gains are not stops", () => {
  const feats = [...STOPS.map(({ id }) => featOf.taught(id)), "made-one", "gain-cap", "stop-of-a-later-version"];
  expect(reachedBy(NEW_LEARNER, feats, 0)).toEqual({ stops: 0, facts: 0 });
});

test("a gain is given once, to its player alone, and stays when the facts are forgotten", async () => {
  const { finishLearnt, growMonster, loadGrown } = await openDevice();
  const learner = knowing(CHARTED.slice(0, 25), Date.now());
  await finishLearnt(learner);
  const gained = partsOf(await growMonster(learner));
  expect(gained).toEqual(expect.arrayContaining(["cap", "sunshine", "ocean", "tiger"]));
  expect(await growMonster(learner)).toEqual([]);
  expect(await growMonster(NEW_LEARNER)).toEqual([]);
  expect(partsOf((await loadGrown("")).gains)).toEqual(gained);
  expect((await loadGrown("another-player")).gains).toEqual([]);
});

test("it wears what was chosen if it has it, or else its latest gain, but for colours and eyewear", () => {
  const feats = featsAt({ stops: 9, facts: 10 });
  const unchosen = { body: "shaggy", hat: "headphones", back: "cape", hand: "balloon", feet: "skateboard" };
  expect(grownFrom({}, feats)).toMatchObject({ name: "moss", chosen: false });
  expect(grownFrom({}, feats).look).toEqual(unchosen);
  const choice = { hat: "cap", face: "glasses", hand: "none", feet: "hoverboard", coat: "gold" };
  expect(grownFrom(choice, feats).look).toEqual({ ...unchosen, hat: "cap", face: "glasses", hand: undefined });
});

test("a stored monster opens whole", () => {
  const { name, look, gains } = grownFrom(frozen["own-monster"], frozen.monsters.found);
  expect([name, gains.length]).toEqual(["nova", 7]);
  expect(look).toEqual({ body: "slime", coat: "tiger", hat: "cap", hand: "balloon", feet: "trainers" });
});

test("a newer version's ids are drawn as the default, and outlast a change", async () => {
  const { changeMonsterChoice, loadGrown, loadMonsterChoice } = await openDevice();
  const newer = { body: "octopus", name: "inky", hat: "halo", pet: "moth" };
  await changeMonsterChoice("amara", newer);
  await changeMonsterChoice("amara", { feet: "none" });
  expect(await loadMonsterChoice("amara")).toEqual({ ...newer, feet: "none" });
  expect(await loadGrown("amara")).toEqual({ name: "moss", chosen: true, look: { body: "shaggy" }, gains: [] });
  expect(await loadMonsterChoice("ben")).toEqual({});
});

test("the server's choice is taken, but not over one that was made while it answered", async () => {
  const { adoptMonsterChoice, changeMonsterChoice, loadMonsterChoice } = await openDevice();
  const asked = { body: "cub", hat: "cap", name: "pip" };
  await changeMonsterChoice("amara", { ...asked, hat: "crown" });
  await adoptMonsterChoice("amara", { body: "block", hat: "flames" }, asked);
  expect(await loadMonsterChoice("amara")).toEqual({ body: "block", hat: "crown", name: "pip" });
});

test("a look that others will see holds only what is on our lists, each in its own slot", () => {
  const sent = { body: "call me", name: "pip", hat: "crown", feet: "crown", hand: ["sword"], note: "hello" };
  expect(lookIn(sent)).toEqual({ body: "shaggy", hat: "crown" });
});
