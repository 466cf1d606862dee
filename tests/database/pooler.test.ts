// Reckon behind a real PgBouncer, as hosted Postgres often is.
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { rows } from "@/db/database";
import { levelOf } from "@/db/migrate";
import { checkBackup } from "@/lib/operate/backup/read";
import { restore } from "@/lib/operate/backup/restore";
import { openDatabase } from "@/lib/operate/database/open";
import { backUp } from "@/lib/operate/database/tasks";
import { getSignedIn } from "@/lib/people/accounts/sign-ins";
import { enrolClass } from "../support/faults/run";
import { tableRecord } from "../support/play";
import { startServer } from "../support/reckon";
import { RoomClient } from "../support/room-client";
import { asItIs } from "./support/contents";
import { envFor, freshFolder, freshPlace, open, SERVERS } from "./support/databases";
import { upload } from "./support/device";
import { POOLED, throughPooler } from "./support/pooler";

const serveFrom = (place) => openDatabase(place, { serving: true }).then(({ close }) => close());

describe.each(POOLED)("through PgBouncer, before %s", (kind) => {
  test("a school signs in, plays across two instances, syncs, reads reports, backs up and restores", async () => {
    const direct = await freshPlace(kind);
    const place = { url: await throughPooler(direct.url), directUrl: direct.url };
    const servers = await Promise.all([1, 2].map(() => startServer([], envFor(place))));
    onTestFinished(() => Promise.all(servers.map((server) => server.stop())));
    const [near, far] = servers.map(({ url }) => url);
    const { id, pupils, cookie } = await enrolClass(place, 2);

    const account = { email: "head@oak.example", password: "seven purple monsters" };
    expect(await new RoomClient(near).act("sign-up/signUpAction", account)).toMatchObject({ ok: true });
    expect(await new RoomClient(far).act("sign-in/adult/signInAdultAction", account)).toMatchObject({ ok: true });

    const players = [near, far].map((url, at) => new RoomClient(url, pupils[at].cookie));
    const code = await players[0].host("sumtate", { mode: "classic" });
    for (const player of players) await player.enter(code);
    await players[0].order({ type: "start" });
    await Promise.all(players.map((player) => player.playOn()));
    // A change that LISTEN missed is found by a heartbeat, so each of the other's turns would bring one.
    const beats = players[1].wire.filter((event) => event.startsWith("event: beat"));
    expect(beats.length).toBeLessThan(players[0].acknowledged.length / 2);

    const records = [upload({ ...tableRecord("sumtate"), startedAt: Date.now() - 3_600_000 }, pupils[0])];
    const body = JSON.stringify({ sentAt: Date.now(), records });
    expect(await (await fetch(`${far}/api/v1/sync`, { method: "POST", body })).json()).toMatchObject({
      records: [{ status: "stored" }],
    });
    const headers = { cookie: new RoomClient(near, cookie).cookie };
    const shows = { "": "Maple", "/skills": "Maple", "/export/attempts": "Pupil0" };
    for (const [page, words] of Object.entries(shows)) {
      const response = await fetch(`${near}/teach/${id}${page}`, { headers });
      expect([response.status, await response.text()]).toEqual([200, expect.stringContaining(words)]);
    }

    const file = join(freshFolder(), "school.reckon");
    expect((await backUp({ url: place.url }, file)).rows).toMatchObject({ records: 2, adults: 2 });
    await expect(restore({ url: place.url }, file, { replace: true })).rejects.toThrow("Stop every instance");
    for (const player of players) player.drop();
    for (const server of servers) expect((await server.stop()).stderr).not.toMatch(/"level":"(warn|error)"/);
    // The pooler still has its idle connections, which are no reason to refuse.
    for (const url of [place.url, direct.url]) {
      const { saved } = await restore({ url }, file, { replace: true });
      expect((await checkBackup(saved)).rows).toMatchObject({ records: 2, adults: 2 });
    }
  });

  test("far more queries than connections each get their own answer", async () => {
    const db = await open({ url: await throughPooler((await freshPlace(kind)).url) });
    const numbers = Array.from({ length: 300 }, (_, at) => at);
    const ask = async (number: number) => {
      expect(await getSignedIn(db, crypto.randomUUID())).toBeNull();
      return (await rows(db, sql`select ${number}::int + ${sql.raw(String(number))} as twice`))[0].twice;
    };
    expect(await Promise.all(numbers.map(ask))).toEqual(numbers.map((number) => 2 * number));
  });

  test("a server that would not hear other instances is refused, before it changes anything", async () => {
    const [direct, other] = [await freshPlace(kind), await freshPlace(kind)];
    const url = `${await throughPooler(direct.url)}?pgbouncer=true`;
    await Promise.all([
      expect(serveFrom({ url })).rejects.toThrow(/PgBouncer in transaction mode\. Set DATABASE_DIRECT_URL/),
      expect(serveFrom({ url, directUrl: url })).rejects.toThrow("hears nothing through DATABASE_DIRECT_URL"),
      expect(serveFrom({ url, directUrl: other.url })).rejects.toThrow("the same database as DATABASE_URL"),
      expect(serveFrom({ url, directUrl: `${other.url}_gone` })).rejects.toThrow(/\(DATABASE_DIRECT_URL\).*not exist/),
    ]);
    expect(await asItIs(direct, levelOf)).toBe(0);
  });

  test("session mode needs no direct address, and statement mode is refused by name", async () => {
    const { url } = await freshPlace(kind);
    await serveFrom({ url: await throughPooler(url, { pool_mode: "session", default_pool_size: "20" }) });
    await expect(open({ url: await throughPooler(url, { pool_mode: "statement" }) })).rejects.toThrow("statement pool");
  });

  test("a schema that the pooler refuses or drops is never mistaken for the role's own", async () => {
    const direct = await freshPlace(kind);
    await asItIs(direct, (db) => db.execute(sql`create schema maths`));
    const strict = await throughPooler(direct.url);
    const lax = await throughPooler(direct.url, { ignore_startup_parameters: "options,search_path" });
    const options = "options=-c%20search_path%3Dmaths";
    for (const url of [`${strict}?schema=maths`, `${lax}?schema=maths`, `${lax}?${options}`]) {
      await expect(open({ url })).rejects.toThrow("use ALTER ROLE … SET search_path");
    }
    await expect(open({ url: `${strict}?${options}` })).rejects.toThrow(
      /unsupported startup parameter.*(options|path)/,
    );
    expect(await asItIs({ url: `${strict}?schema=public` }, levelOf)).toBe(0);
  });
});

test.each(SERVERS)("straight to %s, a prepared statement is still kept", async (kind) => {
  const db = await open(await freshPlace(kind));
  await db.transaction(async (tx) => {
    await getSignedIn(tx, crypto.randomUUID());
    const kept = await rows(tx, sql`select name from pg_prepared_statements where statement like '%sign_ins%'`);
    expect(kept).toHaveLength(1);
  });
});
