// The limits in docs/limits.md that no feature's own tests reach.
import { sql } from "drizzle-orm";
import { beforeAll, describe, expect, test } from "vitest";
import { enrolments } from "@/db/schema/classes";
import { requireSecret } from "@/db/secret";
import { MOST_EVENTS } from "@/lib/games/schema";
import { MOST_BODY_BYTES } from "@/lib/operate/server/largest-body";
import { openSignIn } from "@/lib/people/accounts/sign-ins";
import { issueProfile, MOST_TOKENS, ownersOf } from "@/lib/people/accounts/upload-tokens";
import { LARGEST_CLASS } from "@/lib/people/classes/enrol";
import { LONGEST_NAME } from "@/lib/people/classes/name";
import { LONGEST_ID } from "@/lib/people/roster/limits";
import { MOST_STREAMS } from "@/lib/play/rooms/limits";
import { Watch } from "@/lib/play/rooms/watch";
import { cookieFor } from "../support/cookie";
import { LONG_GAMES, longRecord } from "../support/long-records";
import { startServer } from "../support/reckon";
import { RoomClient } from "../support/room-client";
import { ACTIONS } from "./access/entrances";
import { envFor, SERVERS, suiteDatabase } from "./support/databases";
import { profilesFor, upload } from "./support/device";
import { guest, startedRoom } from "./support/rooms";
import { makeAdult, makeClass } from "./support/school";

describe.each(SERVERS)("on the built server and %s", (kind) => {
  const suite = suiteDatabase(kind);
  let origin: string;

  beforeAll(async () => {
    const server = await startServer([], { ...envFor(suite.place), NODE_OPTIONS: "--max-old-space-size=256" });
    origin = server.url;
    return () => server.stop();
  });

  test("the longest records of hints and of work are synced, in a heap of 256 MB", async () => {
    const [profile] = await profilesFor(suite.db, "Amara Okafor");
    for (const long of LONG_GAMES.filter(({ game }) => game === "adsumudi-solo")) {
      const body = JSON.stringify({ sentAt: Date.now(), records: [upload(longRecord(long, MOST_EVENTS), profile)] });
      const headers = { "Content-Type": "application/json" };
      const response = await fetch(`${origin}/api/v1/sync`, { method: "POST", body, headers });
      expect((await response.json()).records).toMatchObject([{ status: "stored", events: MOST_EVENTS }]);
    }
  });

  test("a body that is too large is refused by name, whether or not it says how long it is", async () => {
    const { id, address } = ACTIONS.get("room/host");
    const post = (path: string, body, headers = { "Content-Type": "application/json" }) =>
      fetch(origin + path, { method: "POST", body, headers, duplex: "half" });
    const spaces = (most: number) => " ".repeat(most + 1);
    for (const response of [
      await post(address, spaces(MOST_BODY_BYTES), { "Next-Action": id }),
      await post("/api/v1/sync", new Blob([spaces(MOST_BODY_BYTES)]).stream()),
      await post("/api/v1/sign-in/class", spaces(64_000)),
      await post("/api/v1/progress", spaces(10_000)),
    ]) {
      expect([response.status, (await response.json()).error.code], response.url).toEqual([413, "too-large"]);
    }
  });

  test("the largest list of the longest names is imported, and its class then takes nobody more", async () => {
    const { db } = suite;
    const { id, teacher } = await makeClass(db);
    const other = await makeClass(db, ["Ben Carter"], { teacher });
    const before = await db.$count(enrolments);
    const browser = new RoomClient(origin, await cookieFor(await openSignIn(db, teacher.id), await requireSecret(db)));
    const add = (pupils) =>
      browser.act("teach/[id]/import/importPupilsAction", { classId: id, lists: [{ into: { id }, pupils }] });
    const pupil = (at: number) => ({
      givenName: `${at}`.padEnd(LONGEST_NAME, "明"),
      familyName: "李".repeat(LONGEST_NAME),
      schoolId: `${at}`.padEnd(LONGEST_ID, "号"),
    });
    expect(await add(Array.from({ length: LARGEST_CLASS }, (_, at) => pupil(at + 1)))).toMatchObject({ ok: true });

    const full = { code: "full", message: "A class can have up to 5,000 pupils." };
    expect(await add([pupil(0)])).toMatchObject(full);
    const move = { classId: other.id, toClassId: id, pupilIds: [other.pupils[0].id], stay: false };
    expect(await browser.act("teach/[id]/pupils/move", move)).toMatchObject(full);
    expect(await db.$count(enrolments)).toBe(before + LARGEST_CLASS);
  });

  test("a person keeps only their newest upload tokens", async () => {
    const { db } = suite;
    const [person, other] = [await makeAdult(db), await makeAdult(db)];
    const issue = async (to) => (await issueProfile(db, to)).token;
    const [others, first, second] = [await issue(other), await issue(person), await issue(person)];
    await db.execute(sql`
      insert into upload_tokens (hash, person_id) select n, ${person.id} from generate_series(3, ${MOST_TOKENS}) n`);
    const last = await issue(person);
    expect([...(await ownersOf(db, [others, first, second, last])).keys()]).toEqual([others, second, last]);
  });

  test("an instance has only so many streams for an address, and in all", async () => {
    const visitor = guest();
    const room = await (await startedRoom(suite.db, "sumtate", { mode: "classic" }, [visitor])).join(visitor);
    const watch = new Watch({ db: suite.db, listen() {} });
    const open = (count: number, address: string) =>
      Array.from({ length: count }, () =>
        watch.add(room, { visitor, address, memberId: 0, show() {}, beat() {}, close() {} }),
      );

    const streams = open(MOST_STREAMS.address, "school");
    expect(() => watch.requireSpace(1, "school")).toThrow("Poll instead");
    streams.push(...open(MOST_STREAMS.instance - MOST_STREAMS.address - 1, "college"));
    watch.requireSpace(1, "home");
    streams.push(...open(1, "home"));
    expect(() => watch.requireSpace(1, "home")).toThrow("Poll instead");
    // A stream may be released twice, and makes way for only one.
    for (const close of [streams[0], streams[0]]) close();
    streams.push(...open(1, "home"));
    expect(() => watch.requireSpace(1, "home")).toThrow("Poll instead");
    for (const close of streams) close();
    watch.requireSpace(0, "school");
  });
});
