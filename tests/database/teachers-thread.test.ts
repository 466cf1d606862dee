// The teachers' side of the built server, which has a thread of its own.

import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { sql } from "drizzle-orm";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { type Database, rows } from "@/db/database";
import { borrowDatabase } from "@/db/open";
import { requireSecret } from "@/db/secret";
import { RACE_DEFAULTS } from "@/lib/games/adsumudi/race/rules";
import { openDatabase } from "@/lib/operate/database/open";
import { openSignIn } from "@/lib/people/accounts/sign-ins";
import { cookieFor } from "../support/cookie";
import { logOf, type RunningServer, startServer } from "../support/reckon";
import { actionBody, outcomeIn, RoomClient } from "../support/room-client";
import { ACTIONS } from "./access/entrances";
import { envFor, freshFolder, KINDS, readyPlace } from "./support/databases";
import { makeClass } from "./support/school";

describe.each(KINDS)("the teachers' thread, on the %s database", (kind) => {
  let server: RunningServer;
  let folder: string;
  let classId: string;
  let [teacher, ada, bo]: RoomClient[] = [];
  const answeredBy = (thread) => readFileSync(join(folder, thread), "utf8").split("\n").filter(Boolean);

  beforeAll(async () => {
    const clearing = [];
    const place = await readyPlace(kind, (clear) => clearing.push(clear));
    folder = freshFolder((clear) => clearing.push(clear));
    const { db, close } = await openDatabase(place);
    const made = await makeClass(db, ["Ada", "Bo"]);
    const cookies = [];
    for (const { id } of [made.teacher, ...made.pupils]) {
      cookies.push(await cookieFor(await openSignIn(db, id), await requireSecret(db)));
    }
    await close();
    const NODE_OPTIONS = `--import=${new URL("support/watch-threads.js", import.meta.url)}`;
    server = await startServer([], { ...envFor(place), NODE_OPTIONS, THREADS: folder });
    classId = made.id;
    [teacher, ada, bo] = cookies.map((cookie) => new RoomClient(server.url, cookie));
    return async () => {
      await server.stop("SIGKILL");
      for (const clear of clearing) await clear();
    };
  });

  test("draws a teacher's pages and downloads, and the rooms' thread draws none", async () => {
    const theirs = [`/teach/${classId}/pupils`, `/teach/${classId}/export/pupils`];
    for (const path of theirs) expect(await teacher.text(path)).toContain("Ada");
    await teacher.text("/teaching");
    await expect.poll(() => answeredBy("rooms")).toEqual(["/teaching"]);
    expect(answeredBy("teachers")).toEqual(theirs);
  });

  test("tells a room's streams of each change that a teacher makes, with no wait for a heartbeat", async () => {
    const game = { classId, game: "adsumudi-race", options: RACE_DEFAULTS };
    const tables = { size: 2, by: "chance", absent: [] };
    const { value } = await teacher.act<string[]>("teach/[id]/play/startGame", { ...game, tables });
    const [code] = value;
    for (const pupil of [ada, bo]) await pupil.enter(code);
    onTestFinished(() => [ada, bo].forEach((pupil) => void pupil.drop()));
    const order = (order) => teacher.act("teach/[id]/play/runTables", { classId, order });

    await order({ type: "start-all" });
    await ada.until(({ play }) => play);
    for (const type of ["end", "start", "end", "start"]) {
      await order({ type, code });
      await ada.until(({ play }) => Boolean(play) === (type === "start"));
    }
    // Left to the heartbeat, the five changes would have taken four beats or more.
    expect(ada.wire.filter((event) => event.startsWith("event: beat")).length).toBeLessThan(3);
  });

  test("answers with an error when it crashes or cannot start, and is started again", async () => {
    const ask = () => fetch(`${server.url}/teach`, { headers: { cookie: teacher.cookie } });
    await (await ask()).text();
    writeFileSync(join(folder, "crash"), "");
    for (let tried = 0; tried < 3; tried++) {
      const answer = await ask();
      expect([answer.status, await answer.text()]).toEqual([503, expect.stringContaining("That did not work")]);
    }
    expect((await fetch(`${server.url}/api/v1/health`)).status).toBe(200);
    rmSync(join(folder, "crash"));
    // A thread takes a moment to end, and until then its requests get the error too.
    await expect.poll(() => teacher.text(`/teach/${classId}/pupils`), { timeout: 30_000 }).toContain("Ada");
  });

  test("finishes an action that is still arriving when the server is told to stop", async () => {
    const { id, address } = ACTIONS.get("teach/[id]/play/endGame");
    const headers = { cookie: teacher.cookie, "Next-Action": id, Expect: "100-continue" };
    const asking = request(server.url + address, { method: "POST", headers });
    await once(asking, "continue");
    const stopping = server.stop();
    await expect.poll(() => fetch(`${server.url}/api/v1/health`).then(Boolean, () => false)).toBe(false);
    const [answer] = await once(asking.end(actionBody({ classId })), "response");
    expect(outcomeIn(await text(answer)).ok).toBe(true);
    const ending = await stopping;
    expect([ending.status, logOf(ending).at(-1).msg]).toEqual([0, "Stopped"]);
  });
});

test("a borrower's transaction is whole or undone, even if its thread ends in the middle", async () => {
  const opened = await openDatabase(await readyPlace("embedded"));
  onTestFinished(opened.close);
  await opened.db.execute(sql`create table marks (mark int primary key)`);
  const loan = opened.lend();
  const { db } = await borrowDatabase(loan);
  const mark = (tx: Database, value: number) => tx.execute(sql`insert into marks values (${value})`);

  await db.transaction((tx) => mark(tx, 1));
  const clash = db.transaction((tx) => mark(tx, 2).then(() => mark(tx, 1)));
  await expect(clash).rejects.toMatchObject({ cause: { code: "23505" } });
  await new Promise((marked) => void db.transaction((tx) => mark(tx, 3).then(() => new Promise(() => marked(null)))));
  const read = rows(opened.db, sql`select mark from marks`);
  loan.port.close();
  expect(await read).toEqual([{ mark: 1 }]);
});
