// What the built server shows when Postgres has no room, or is away. Here Postgres is made to raise its own error for a
// full disk, since mounting a small one needs root. `npm run bench -- full-disk` fills a real one.
import { sql } from "drizzle-orm";
import { beforeAll, describe, expect, test } from "vitest";
import { rows } from "@/db/database";
import { knownMigrations, tablesAt } from "@/db/migrate";
import { ATTEMPTS_PER_SNAPSHOT } from "@/lib/play/records/learners";
import { enrolClass } from "../support/faults/run";
import { tableRecord } from "../support/play";
import { startServer } from "../support/reckon";
import { envFor, onServer, SERVERS, suiteDatabase } from "./support/databases";
import { send, upload } from "./support/device";

describe.each(SERVERS)("on the built server and %s", (kind) => {
  const suite = suiteDatabase(kind);
  const run = (statements: string) => suite.db.execute(sql.raw(statements));
  let open: (path: string) => Promise<Response>;
  let [pages, exports] = [[], []];

  beforeAll(async () => {
    const { id, pupils, cookie } = await enrolClass(suite.place, 2);
    // Enough play, long enough ago, for a report to have something to keep.
    const played = tableRecord("sumtate");
    for (let day = 2; (await rows(suite.db, sql`select from attempts`)).length < 4 * ATTEMPTS_PER_SNAPSHOT; day++) {
      const record = { ...played, id: crypto.randomUUID(), startedAt: Date.now() - day * 86_400_000 };
      expect(await send(suite.db, [upload(record, ...pupils)])).toMatchObject([{ status: "stored" }]);
    }
    await run(`create sequence refusals;
      create function no_room() returns boolean language plpgsql as $$
        begin perform nextval('refusals'); raise disk_full; end $$;
      create function refuse() returns trigger language plpgsql as $$ begin perform no_room(); end $$`);

    const server = await startServer([], envFor(suite.place));
    const headers = { cookie: `${cookie.name}=${cookie.value}`, accept: "text/html" };
    open = (path) => fetch(server.url + path, { headers });
    const from = new Date(Date.now() - 300 * 86_400_000).toISOString().slice(0, 10);
    const ofClass = (paths: string[]) => paths.map((path) => `/teach/${id}${path}?from=${from}`);
    pages = ["/teach", "/teach/compare", ...ofClass(["", "/skills", "/print/parents", `/pupils/${pupils[0].id}`])];
    exports = [...ofClass(["/export/pupils", "/export/attempts"]), `/teach/pupils/${pupils[0].id}/export`];
    return () => server.stop();
  });

  async function expectNotices(status: number, cause: string): Promise<void> {
    for (const path of [...pages, "/account", "/cards", "/cards/1", "/sign-up", "/room/AAAAA"]) {
      const response = await open(path);
      const text = await response.text();
      expect([response.status, text], path).toEqual([status, expect.stringContaining(cause)]);
      expect(text).toContain(`<a href="${path}">Try again</a>`);
    }
    for (const path of [...exports, "/account/export"]) {
      const response = await open(path);
      expect([response.status, await response.text()], path).toEqual([status, expect.stringContaining(cause)]);
    }
  }

  test("reports and exports open when nothing can be written", async () => {
    for (const table of tablesAt(knownMigrations().length)) {
      await run(`create trigger no_room before insert or update on ${table} for each row execute function refuse()`);
    }
    for (const path of [...pages, ...exports]) {
      const response = await open(path);
      expect([response.status, (await response.text()).length > 0], path).toEqual([200, true]);
    }
    expect(await rows(suite.db, sql`select is_called from refusals`)).toEqual([{ is_called: true }]);
  });

  test("a page or an export that needs room to be read says that there is none", async () => {
    await run("alter table sign_ins rename to kept; create view sign_ins as select * from kept where no_room()");
    await expectNotices(507, "<h1>The server’s disk is full</h1>");
  });

  test("every page and export says so when the database is away, and leads back only to this site", async () => {
    const name = new URL(suite.place.url).pathname.slice(1);
    await onServer(`alter database ${name} allow_connections false`);
    await onServer(`select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`);
    await expectNotices(500, "<h1>The database is away</h1>");
    expect(await (await open("/unavailable?next=//elsewhere.example")).text()).toContain('<a href="/">Try again</a>');
  });
});
