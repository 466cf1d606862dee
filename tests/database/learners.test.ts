import { EventEmitter, once } from "node:events";
import { and, eq, lt } from "drizzle-orm";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { learnerSnapshots } from "@/db/schema/learners";
import { attempts, records } from "@/db/schema/records";
import { between, pick, seeded } from "@/lib/games/random";
import { learn } from "@/lib/learning/model/knowledge";
import { LEARNER_VERSION, NEW_LEARNER } from "@/lib/learning/model/model";
import { DAY_MS } from "@/lib/math/time";
import { issueProfile } from "@/lib/people/accounts/upload-tokens";
import { derive } from "@/lib/play/records/derive";
import { ATTEMPTS_PER_SNAPSHOT, learnersOf } from "@/lib/play/records/learners";
import { rebuildOutdated } from "@/lib/play/records/rebuild";
import { exchangeSoloHistory } from "@/lib/play/records/solo-history";
import { storeRecord } from "@/lib/play/records/store";
import { erasePupil } from "@/lib/teaching/personal-data/erase";
import { mergePupils } from "@/lib/teaching/personal-data/merge";
import { sumsRecord } from "../support/play";
import { openPage, playAs } from "../tiny-game/device";
import { KINDS, SERVERS, suiteDatabase } from "./support/databases";
import { profilesFor, send, upload } from "./support/device";
import { anew, FROZEN_RECORDS } from "./support/frozen-records";
import { makeClass } from "./support/school";

const daysAgo = (days) => Date.now() - days * DAY_MS;
const ENOUGH = ATTEMPTS_PER_SNAPSHOT + 10;

/** With no snapshot, and none of the code that reads them. */
async function fullFold(db, id, until = new Date(daysAgo(-1))) {
  const tried = await db
    .select()
    .from(attempts)
    .where(and(eq(attempts.personId, id), lt(attempts.at, until)))
    .orderBy(attempts.at, attempts.recordId, attempts.position);
  return tried.reduce((learner, attempt) => learn(learner, attempt, +attempt.at), NEW_LEARNER);
}

async function expectFullFold(db, people, until = undefined) {
  const ids = people.map(({ id }) => id);
  const learners = await learnersOf(db, ids, until);
  for (const id of ids) expect(learners.get(id)).toEqual(await fullFold(db, id, until));
}

const snapshotsOf = (db, { id }) => db.$count(learnerSnapshots, eq(learnerSnapshots.personId, id));

function store(tx, record, links) {
  return storeRecord(tx, derive(record), { heldBy: "device", beganAt: new Date(record.startedAt), links });
}

describe.each(KINDS)("on the %s database", (kind) => {
  const suite = suiteDatabase(kind);

  test("a learner is the full fold, now and earlier, as records arrive out of order and grow", async () => {
    const { db } = suite;
    const random = seeded(1);
    const pupils = await profilesFor(db, "Amara", "Bo");
    const games = Array.from({ length: 8 }, (_, game) => ({
      pupil: pupils[game % 2],
      whole: sumsRecord(300, daysAgo(between(random, 1, 60)), random),
      sent: 0,
    }));
    for (let step = 0; step < 20; step++) {
      const game = pick(random, games);
      game.sent += between(random, 50, 200);
      await send(db, [upload({ ...game.whole, events: game.whole.events.slice(0, game.sent) }, game.pupil)]);
      await expectFullFold(db, pupils);
      await expectFullFold(db, pupils, new Date(pick(random, games).whole.startedAt + between(random, 0, 300)));
    }
    for (const pupil of pupils) expect(await snapshotsOf(db, pupil)).toBeGreaterThan(1);
  });

  test("a snapshot stands in for the attempts before it, and a late record drops only those after it", async () => {
    const { db } = suite;
    const [amara, bo] = await profilesFor(db, "Amara", "Bo");
    const played = [30, 20, 10].map((days) => sumsRecord(ENOUGH, daysAgo(days)));
    await send(
      db,
      played.map((record) => upload(record, amara)),
    );
    expect((await learnersOf(db, [amara.id, bo.id])).get(bo.id)).toEqual(NEW_LEARNER);
    expect(await snapshotsOf(db, amara)).toBe(3);
    await send(db, [upload(sumsRecord(5, daysAgo(15)), amara)]);
    expect(await snapshotsOf(db, amara)).toBe(2);

    const whole = await fullFold(db, amara.id);
    await db.delete(attempts).where(eq(attempts.recordId, played[0].id));
    expect((await learnersOf(db, [amara.id])).get(amara.id)).toEqual(whole);
    expect(await learnersOf(db, [])).toEqual(new Map());
  });

  test("answers of one moment stay on one side of a snapshot", async () => {
    const { db } = suite;
    const [amara] = await profilesFor(db, "Amara");
    const record = sumsRecord(600, daysAgo(1));
    const events = record.events.map((event) => ({ ...event, at: Math.floor(event.at / 7) }));
    await send(db, [upload({ ...record, events }, amara)]);
    await expectFullFold(db, [amara]);
    expect(await snapshotsOf(db, amara)).toBe(2);
  });

  test("it follows a rebuild, a seat that is unlinked, a merge and an erasure", async () => {
    const { db } = suite;
    const { teacher, pupils } = await makeClass(db, ["Amara", "Amy"]);
    const [amara, amy] = [await issueProfile(db, pupils[0]), await issueProfile(db, pupils[1])];
    const [early, middle, late] = [9, 6, 3].map((days) => sumsRecord(ENOUGH + days, daysAgo(days)));
    await send(db, [upload(early, amara), upload(middle, amy), upload(late, amara)]);

    await db.update(attempts).set({ shows: "miss" }).where(eq(attempts.recordId, early.id));
    await expectFullFold(db, pupils);
    await db.update(records).set({ derivation: 1 }).where(eq(records.id, early.id));
    expect(await rebuildOutdated(db)).toBe(1);
    await expectFullFold(db, pupils);

    await mergePupils(db, teacher, { keptId: amara.id, duplicateId: amy.id });
    await expectFullFold(db, pupils);
    await db.transaction((tx) => store(tx, early, []));
    await expectFullFold(db, pupils);

    expect(await snapshotsOf(db, amara)).toBe(2);
    await erasePupil(db, teacher, { pupilId: amara.id });
    expect([await snapshotsOf(db, amara), await snapshotsOf(db, amy)]).toEqual([0, 0]);
  });

  test("an outdated record is rebuilt before it is folded", async () => {
    const { db } = suite;
    const [amara] = await profilesFor(db, "Amara");
    const [outdated, current] = [sumsRecord(5, daysAgo(2)), sumsRecord(5, daysAgo(1))];
    await send(db, [upload(outdated, amara), upload(current, amara)]);
    const whole = await fullFold(db, amara.id);
    await db.delete(attempts).where(eq(attempts.recordId, outdated.id));
    await db.update(records).set({ derivation: 1 }).where(eq(records.id, outdated.id));
    expect((await learnersOf(db, [amara.id])).get(amara.id)).toEqual(whole);
  });

  test("an older model's snapshots are replaced", async () => {
    const { db } = suite;
    const [amara] = await profilesFor(db, "Amara");
    await send(db, [upload(sumsRecord(ENOUGH, daysAgo(2)), amara)]);
    const older = { personId: amara.id, version: LEARNER_VERSION - 1, until: new Date(), learner: NEW_LEARNER };
    await db.insert(learnerSnapshots).values(older);
    await expectFullFold(db, [amara]);
    expect(await snapshotsOf(db, amara)).toBe(1);
  });

  test("a class takes as many queries as one pupil", async () => {
    const { db } = suite;
    const [alone, ...rest] = await profilesFor(db, "Amara", "Bo", "Cy", "Dev");
    await send(
      db,
      [alone, ...rest].map((pupil) => upload(sumsRecord(ENOUGH, daysAgo(1)), pupil)),
    );
    async function queriesFor(pupils) {
      let queries = 0;
      const counting = (handle) =>
        new Proxy(handle, {
          get(target, key) {
            if (key === "transaction") return (work) => target.transaction((tx) => work(counting(tx)));
            if (["execute", "select", "insert", "update", "delete"].includes(key)) queries++;
            return target[key];
          },
        });
      await learnersOf(
        counting(db),
        pupils.map(({ id }) => id),
      );
      return queries;
    }
    expect([await queriesFor([alone]), await queriesFor(rest)]).toEqual([8, 8]);
    expect([await queriesFor([alone]), await queriesFor(rest)]).toEqual([3, 3]);
  });
});

describe("between devices", () => {
  const suite = suiteDatabase(KINDS.at(-1));

  async function deviceOf(pupil) {
    await openPage();
    const { sendWaiting } = await playAs(suite.db, pupil);
    const { saveRecord } = await import("@/lib/play/device/records");
    const { followPlayer } = await import("@/lib/play/device/outbox/follow");
    const { loadLearner } = await import("@/lib/play/device/learner");
    const play = (record) => saveRecord(record.game, record, { owners: [pupil.id] });
    return { play, sendWaiting, followPlayer, loadLearner };
  }
  const answersOf = ({ overall }) => overall.hits + overall.misses;
  const upTo = (record, count) => ({ ...record, events: record.events.slice(0, count) });

  test("knowledge follows a pupil from rooms and other devices, and no answer counts twice", async () => {
    const { db } = suite;
    const [amara] = (await makeClass(db, ["Amara"])).pupils;
    const [elsewhere, inRoom, here] = [
      sumsRecord(3, daysAgo(3)),
      sumsRecord(20, daysAgo(2)),
      sumsRecord(9, daysAgo(1)),
    ];
    // A finished card also comes down whole.
    const skip = { kind: "move", seat: 0, move: { type: "skip" }, id: "skip", at: 9 };
    await send(db, [upload({ ...elsewhere, events: [...elsewhere.events, skip] }, await issueProfile(db, amara))]);
    const held = { heldBy: "room", beganAt: new Date(inRoom.startedAt), links: [{ seat: 0, personId: amara.id }] };
    await db.transaction((tx) => storeRecord(tx, derive(inRoom), held));

    const { play, sendWaiting, followPlayer, loadLearner } = await deviceOf(amara);
    await play(upTo(here, 4));
    await followPlayer(true);
    // The server's learner lacks those four, so the device builds its own, with the card that came down.
    expect(answersOf(await loadLearner())).toBe(7);
    await play(upTo(here, 6));
    await sendWaiting(false);
    await followPlayer(false);
    expect(answersOf(await loadLearner())).toBe(29);
    await play(here);
    expect(answersOf(await loadLearner())).toBe(32);
    await sendWaiting(false);
    await followPlayer(true);
    const [onDevice, onServer] = [await loadLearner(), await fullFold(db, amara.id)];
    expect([onDevice.overall, onDevice.skills]).toEqual([onServer.overall, onServer.skills]);
  });

  test("the ways that a pupil found through cards are the same on a device and the server, apart from their sums", async () => {
    const { db } = suite;
    const [amara] = (await makeClass(db, ["Amara"])).pupils;
    const solved = FROZEN_RECORDS.find(({ id }) => id === "solo-needs");
    const skipped = { ...solved, events: [{ kind: "move", seat: 0, move: { type: "skip" }, id: "0", at: 9 }] };
    const { play, sendWaiting, loadLearner } = await deviceOf(amara);
    await play({ ...anew(skipped), startedAt: daysAgo(1) });
    await play(anew(solved));
    const learner = { ...NEW_LEARNER, ways: { "make-ones": { latest: [false, true], misses: 1 } } };
    expect(await loadLearner()).toEqual(learner);
    await sendWaiting(false);
    expect((await learnersOf(db, [amara.id])).get(amara.id)).toEqual(learner);
  });

  test("it comes by the device's clock, only when it has changed, and only to the same model", async () => {
    const { db } = suite;
    const [amara] = (await makeClass(db, ["Amara"])).pupils;
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    await send(db, [upload(sumsRecord(1, daysAgo(2)), await issueProfile(db, amara))]);
    const ask = async (more) => {
      const knowledge = { version: LEARNER_VERSION, now: daysAgo(100), ...more };
      return (await exchangeSoloHistory(db, amara, { player: amara.id, knowledge })).progress.knowledge;
    };
    const { learner, stamp } = await ask();
    expect(Object.values(learner.facts)).toMatchObject([{ at: daysAgo(102) }]);
    expect([await ask({ stamp }), await ask({ version: LEARNER_VERSION + 1 })]).toEqual([undefined, undefined]);
  });
});

describe.each(SERVERS)("on a %s server", (kind) => {
  const suite = suiteDatabase(kind);

  test("no snapshot is taken of attempts that are being changed", async () => {
    const { db } = suite;
    const [amara] = await profilesFor(db, "Amara");
    await send(db, [upload(sumsRecord(ENOUGH, daysAgo(1)), amara)]);
    const steps = new EventEmitter();
    const [written, read] = [once(steps, "written"), once(steps, "read")];
    const storing = db.transaction(async (tx) => {
      await store(tx, sumsRecord(5, daysAgo(2)), [{ seat: 0, personId: amara.id }]);
      steps.emit("written");
      await read;
    });
    await written;
    await expectFullFold(db, [amara]).finally(() => steps.emit("read"));
    await storing;
    await expectFullFold(db, [amara]);
    expect(await snapshotsOf(db, amara)).toBe(1);
  });
});
