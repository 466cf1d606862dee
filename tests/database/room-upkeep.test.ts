import { eq, sql } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { records, seats } from "@/db/schema/records";
import { members, rooms } from "@/db/schema/rooms";
import { seeded } from "@/lib/games/random";
import { MOST_EVENTS } from "@/lib/games/schema";
import { sumtate } from "@/lib/games/sumtate/rules";
import { upkeep } from "@/lib/operate/server/upkeep";
import { countTap, MOST_A_MINUTE } from "@/lib/play/rooms/limits";
import { erasePupil } from "@/lib/teaching/personal-data/erase";
import { exportPupil } from "@/lib/teaching/personal-data/export";
import { mergePupils } from "@/lib/teaching/personal-data/merge";
import { KINDS, suiteDatabase } from "./support/databases";
import { saved } from "./support/exported";
import { guest, startedRoom, visitorFor } from "./support/rooms";
import { makeClass } from "./support/school";

test("a flood of taps is refused until the next minute, and holds up nobody else", () => {
  const [flooder, other] = [guest(), guest()];
  for (let count = 0; count < MOST_A_MINUTE; count++) countTap(flooder, 0);
  expect(() => countTap(flooder, 59_999)).toThrow("too many taps");
  countTap(other, 59_999);
  countTap(flooder, 60_000);
});

describe.each(KINDS)("rooms over time, on the %s database", (kind) => {
  const suite = suiteDatabase(kind);
  beforeEach(async () => {
    for (const table of [rooms, records]) await suite.db.delete(table);
  });
  const start = (visitors) => startedRoom(suite.db, "sumtate", { mode: "classic" }, visitors);
  const take = async (room, visitor) =>
    room.move(visitor, sumtate.computer((await room.view(visitor)).play.view.game, 1, seeded(1)).move);
  const alterProgress = (change) =>
    suite.db.execute(
      sql`update rooms set progress = (progress::jsonb || ${JSON.stringify(change)}::text::jsonb)::json`,
    );

  test("an idle room goes, its unfinished game is filed, and a game that is nobody's is not kept", async () => {
    const { db } = suite;
    const pupil = visitorFor((await makeClass(db, ["Amara Okafor"])).pupils[0]);
    const [watcher, played] = [guest(), await start([pupil, guest()])];
    await take(played, pupil);
    await start([guest(), guest()]);
    const watched = await start([watcher, guest()]);
    await db.update(rooms).set({ updatedAt: sql`now() - interval '25 hours'` });
    await db.execute(
      sql`update members set seen_at = now() - interval '25 hours' where identity <> ${watcher.identity}`,
    );

    await Promise.all([upkeep(db), upkeep(db)]);
    expect(await db.select().from(rooms)).toMatchObject([{ code: watched.code }]);
    expect(await db.$count(records)).toBe(2);
    expect(await db.select().from(seats).innerJoin(records, eq(records.id, seats.recordId))).toMatchObject([
      { seats: { personId: pupil.identity }, records: { over: false, events: [{ kind: "move" }] } },
    ]);
  });

  test("after an outage, the first one back does not find the others counted away", async () => {
    const [host, friend] = [guest(), guest()];
    const room = await start([host, friend]);
    for (const visitor of [host, friend]) await room.lose(visitor);
    expect((await room.join(friend)).members.map(({ present }) => present)).toEqual([true, true]);
    await room.lose(host);
    expect((await room.join(friend)).members.map(({ present }) => present)).toEqual([false, true]);
  });

  test("replaying another build's game is not news, so two builds cannot keep each other busy", async () => {
    const host = guest();
    const room = await start([host, guest()]);
    const { sequence, play } = await room.view(host);
    await alterProgress({ build: "older", state: null });
    expect(await room.view(host)).toMatchObject({ sequence, play });
  });

  test("a game that is as long as a record can be takes no more moves, and can be ended", async () => {
    const host = guest();
    const room = await start([host, guest()]);
    await alterProgress({ events: MOST_EVENTS });
    await suite.db.update(rooms).set({ sequence: sql`${rooms.sequence} + 1` });
    await expect(take(room, host)).rejects.toMatchObject({ code: "too-long" });
    await expect(room.order(host, { type: "pause" })).rejects.toMatchObject({ code: "too-long" });
    expect((await room.order(host, { type: "to-lobby" })).recordId).toBeNull();
  });

  test("a pupil's seat follows a merge, is in their export, and goes when they are erased", async () => {
    const { db } = suite;
    const { teacher, pupils } = await makeClass(db, ["Amara Okafor", "Amy Okafor"]);
    const [[kept, duplicate], friend] = [pupils, guest()];
    const room = await start([visitorFor(duplicate), friend]);
    await take(room, visitorFor(duplicate));
    await mergePupils(db, teacher, { keptId: kept.id, duplicateId: duplicate.id });
    const { play, sequence } = await room.view(visitorFor(kept));
    expect(play.viewer).toBe(0);

    const exported = await saved(exportPupil(db, teacher, kept.id));
    expect(exported.rooms).toMatchObject([{ game: "sumtate", name: kept.nickname, moves: [{ seat: 0 }] }]);
    expect(JSON.stringify(exported)).not.toContain("draws");

    await erasePupil(db, teacher, { pupilId: kept.id });
    const left = await room.view(friend);
    expect([await db.$count(members), left.play.view.players[0].away]).toEqual([1, true]);
    expect(left.sequence).toBeGreaterThan(sequence);
  });
});
