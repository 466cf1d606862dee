// The cache behind the reports must give just what adding up every attempt gives, whatever has happened to them.
import { eq, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { rows } from "@/db/database";
import { attempts, records } from "@/db/schema/records";
import { summaryBlocks } from "@/db/schema/summaries";
import { FAMILIES, familyOf } from "@/lib/games/list";
import { between, pick, seeded } from "@/lib/games/random";
import { DAY_MS } from "@/lib/math/time";
import { issueProfile } from "@/lib/people/accounts/upload-tokens";
import { derive } from "@/lib/play/records/derive";
import { rebuildOutdated } from "@/lib/play/records/rebuild";
import { storeNewRecords, storeRecord } from "@/lib/play/records/store";
import { CAST } from "@/lib/teaching/demo/cast";
import { termOf } from "@/lib/teaching/demo/term";
import { erasePupil } from "@/lib/teaching/personal-data/erase";
import { mergePupils } from "@/lib/teaching/personal-data/merge";
import { ATTEMPTS_A_BLOCK, extendBlocks } from "@/lib/teaching/reports/summary/blocks";
import { MOST_LOOSE, summariesOf, summariseAhead } from "@/lib/teaching/reports/summary/read";
import { NO_PLAY, SUMMARY_VERSION, summarise } from "@/lib/teaching/reports/summary/summary";
import { comparable } from "../support/evidence";
import { sumsRecord } from "../support/play";
import { KINDS, suiteDatabase } from "./support/databases";
import { profilesFor, send, upload } from "./support/device";
import { makeClass } from "./support/school";

const daysAgo = (days) => new Date(Date.now() - days * DAY_MS);
const always = ({ id }) => ({ id, from: daysAgo(400), until: daysAgo(-1) });
const blocksOf = (db, { id }) => db.$count(summaryBlocks, sql`person_id = ${id} and size > 0`);
const sums = (count, days) => sumsRecord(count, +daysAgo(days));

/** Six weeks of every game, by a simulated pupil with a mistake that they mend. */
const TERM = [
  ...termOf(
    CAST.find(({ curedIn }) => curedIn),
    1,
    { createdAt: new Date(), timeZone: "UTC", weekStartsOn: 1 },
  ),
];

const held = ({ record }, { id }) => ({
  heldBy: "device",
  beganAt: new Date(record.startedAt),
  links: [{ seat: 0, personId: id }],
});

/** With no block, and none of the code that reads them. */
async function expectWhole(db, spans, family = null) {
  const found = await summariesOf(db, spans, family);
  const all = await db.select().from(attempts).orderBy(attempts.at, attempts.position, attempts.recordId);
  for (const span of spans) {
    const within = all.filter(
      ({ personId, at, game }) =>
        personId === span.id && at >= span.from && at < span.until && (!family || familyOf(game) === family),
    );
    expect(comparable(found.get(span))).toEqual(comparable(summarise(within)));
  }
}

describe.each(KINDS)("on the %s database", (kind) => {
  const suite = suiteDatabase(kind);

  test("any span, of any game, adds up as its attempts do, as games arrive late and are taken up again", async () => {
    const { db } = suite;
    const random = seeded(1);
    const [priya] = await profilesFor(db, "Priya");
    const late = [5, 30, 60].map((place) => TERM[place]);
    const early = TERM.filter((derived) => !late.includes(derived));
    await db.transaction((tx) =>
      storeNewRecords(
        tx,
        early.map((derived) => ({ derived, ...held(derived, priya) })),
      ),
    );
    for (const { record } of late) {
      // Its last moves are made five days after its first, with other games between.
      const half = Math.ceil(record.events.length / 2);
      const events = record.events.map((event, place) => ({
        ...event,
        at: event.at + (place < half ? 0 : 5 * DAY_MS),
      }));
      for (const sent of [half, events.length]) {
        const derived = derive({ ...record, events: events.slice(0, sent) });
        await db.transaction((tx) => storeRecord(tx, derived, held(derived, priya)));
        await summariseAhead(db);
        const moment = () => new Date(pick(random, TERM).record.startedAt + between(random, 0, 30_000));
        const spans = Array.from({ length: 6 }, () => ({ id: priya.id, from: moment(), until: moment() }));
        for (const family of [null, pick(random, FAMILIES)]) await expectWhole(db, [always(priya), ...spans], family);
      }
    }
    expect(await db.$count(summaryBlocks, eq(summaryBlocks.size, 4))).toBeGreaterThan(0);
  });

  test("a long span reads a few blocks and no attempt that they stand for, and a late game drops only later ones", async () => {
    const { db } = suite;
    const [amara] = await profilesFor(db, "Amara");
    const played = Array.from({ length: 21 }, (_, day) => sums(ATTEMPTS_A_BLOCK, 30 - day));
    await send(
      db,
      [...played, sums(3, 1)].map((record) => upload(record, amara)),
    );
    await expectWhole(db, [always(amara)]);
    expect(await blocksOf(db, amara)).toBe(21 + 5 + 1);

    const answers = [];
    async function execute(query) {
      answers.push(await rows(db, query));
      return answers.at(-1);
    }
    await summariesOf({ execute } as never, [always(amara)], null);
    const [, blocks, , edges] = answers;
    const page = edges.flatMap(({ tried }) => tried ?? []);
    expect([answers.length, blocks.map(({ size }) => size).sort(), page.length]).toEqual([4, [1, 16, 4], 3]);

    await send(db, [upload(sums(1, 11.5), amara)]);
    expect(await blocksOf(db, amara)).toBe(19 + 4 + 1);
    await expectWhole(db, [always(amara)]);
  });

  test("a game that arrives while blocks are being worked out keeps them from being stored", async () => {
    const { db } = suite;
    const [amara] = await profilesFor(db, "Amara");
    await send(db, [upload(sums(ATTEMPTS_A_BLOCK, 3), amara), upload(sums(ATTEMPTS_A_BLOCK, 1), amara)]);
    let transactions = 0;
    // The first leaves the claim, and the second would store what has been read since.
    async function transaction(work) {
      if (++transactions === 2) await send(db, [upload(sums(1, 2), amara)]);
      return db.transaction(work);
    }
    await extendBlocks(new Proxy(db, { get: (target, key) => (key === "transaction" ? transaction : target[key]) }), [
      amara.id,
    ]);
    expect([transactions, await blocksOf(db, amara)]).toEqual([2, 0]);
    await extendBlocks(db, [amara.id]);
    expect(await blocksOf(db, amara)).toBe(2);
    await expectWhole(db, [always(amara)]);
  });

  test("they follow a rebuild, a merge and an erasure, and an older version's are replaced", async () => {
    const { db } = suite;
    const { teacher, pupils } = await makeClass(db, ["Amara", "Amy"]);
    const [amara, amy] = [await issueProfile(db, pupils[0]), await issueProfile(db, pupils[1])];
    const [early, middle, late] = [9, 6, 3].map((days) => sums(MOST_LOOSE + 1, days));
    await send(db, [upload(early, amara), upload(middle, amy), upload(late, amara)]);
    const older = { since: daysAgo(8), until: daysAgo(7), size: 1, summary: JSON.stringify(NO_PLAY), byGame: "{}" };
    await db.insert(summaryBlocks).values({ ...older, personId: amara.id, version: SUMMARY_VERSION - 1 });

    await db.update(attempts).set({ shows: "miss" }).where(eq(attempts.recordId, early.id));
    await expectWhole(db, pupils.map(always));
    expect(await blocksOf(db, amara)).toBe(2);
    await db.update(records).set({ derivation: 1 }).where(eq(records.id, early.id));
    expect(await rebuildOutdated(db)).toBe(1);
    await expectWhole(db, pupils.map(always));

    await mergePupils(db, teacher, { keptId: amara.id, duplicateId: amy.id });
    await expectWhole(db, pupils.map(always));
    expect([await blocksOf(db, amara), await blocksOf(db, amy)]).toEqual([3, 0]);
    await erasePupil(db, teacher, { pupilId: amara.id });
    expect(await db.$count(summaryBlocks, eq(summaryBlocks.personId, amara.id))).toBe(0);
  });
});
