import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect, createServer } from "node:net";
import { join, relative } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { whileSettingUp } from "@/db/migrate";
import { RACE_DEFAULTS } from "@/lib/games/adsumudi/race/rules";
import { launch, logOf, reckon, startServer } from "../support/reckon";
import { RoomClient } from "../support/room-client";
import { envFor, freshFolder, freshPlace, KINDS, onServer, open, SERVERS } from "./support/databases";
import { freePort, takePort } from "./support/ports";

async function serve(env: Record<string, string>, ...args: string[]) {
  const server = await startServer(args, env);
  onTestFinished(async () => void (await server.stop("SIGKILL")));
  return server;
}

/** The one line with which the command refuses to start. */
async function refusal(args: string[], env = {}): Promise<string> {
  const ending = await reckon(args, { env: { PORT: "0", RECKON_DATA: freshFolder(), ...env } });
  expect(ending).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/^.+\n$/) });
  return ending.stderr;
}

const health = (url: string) => fetch(`${url}/api/v1/health`);

describe.each(KINDS)("on the %s database", (kind) => {
  test("the server is healthy once it prints its address, and stops cleanly on SIGTERM", async () => {
    const server = await serve(envFor(await freshPlace(kind)));
    expect(await (await health(server.url)).json()).toEqual({ status: "ok", database: kind });

    const player = new RoomClient(server.url);
    await player.host("adsumudi-race", RACE_DEFAULTS);
    await player.enter();
    // The server has begun on this request when it asks for the body.
    const slow = request(`${server.url}/api/v1/sync`, { method: "POST", headers: { Expect: "100-continue" } });
    await once(slow, "continue");
    // A request that never ends must not hold up the stop for ever.
    const stuck = connect(Number(new URL(server.url).port), "127.0.0.1").on("error", () => {});
    await once(stuck, "connect");
    stuck.write("GET / HTTP/1.1\r\n");

    const stopping = server.stop("SIGTERM");
    await player.streamEnded;
    await expect(health(server.url)).rejects.toThrow();
    const [answer] = await once(slow.end("{}"), "response");
    expect(answer.statusCode, "the answer to a request that was under way").toBe(400);

    const ending = await stopping;
    expect(ending.status).toBe(0);
    expect(ending.stdout).toMatch(/^Data is kept in .+\nReckon is ready at \S+\n$/);
    expect(logOf(ending).flatMap(({ msg }) => (msg === "Request" ? [] : msg))).toEqual([
      "Started",
      "Upkeep done",
      "Stopping",
      "Cutting off requests that have not ended",
      "Stopped",
    ]);
  });
});

describe.each(SERVERS)("on a %s server", (kind) => {
  test("health fails while the database is away, and comes back with it", async () => {
    const place = await freshPlace(kind);
    const name = new URL(place.url).pathname.slice(1);
    const { url } = await serve(envFor(place));
    await onServer(`alter database ${name} allow_connections false`);
    await onServer(`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`);
    expect((await health(url)).status).toBe(503);
    await onServer(`alter database ${name} allow_connections true`);
    await expect.poll(async () => (await health(url)).status, { timeout: 30_000 }).toBe(200);
  });

  test("health fails while the database hangs, and comes back with it", async () => {
    const url = new URL((await freshPlace(kind)).url);
    const [port, host] = [Number(url.port || 5432), url.hostname];
    const sockets = [];
    let frozen = false;
    const relay = createServer((near) => {
      const far = connect(port, host);
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        from
          .on("data", (bytes) => to.write(bytes))
          .on("close", () => to.destroy())
          .on("error", () => {});
        if (frozen) from.pause();
        sockets.push(from);
      }
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void relay.close());
    url.host = `127.0.0.1:${relay.address().port}`;
    const server = await serve({ DATABASE_URL: url.href });

    frozen = true;
    for (const socket of sockets) socket.pause();
    expect(await (await health(server.url)).json()).toMatchObject({ status: "down" });
    frozen = false;
    for (const socket of sockets) socket.resume();
    await expect.poll(async () => (await health(server.url)).status, { timeout: 30_000 }).toBe(200);
  });

  test("during a start, a person gets a page and a program gets JSON, and SIGTERM is a clean stop too", async () => {
    const [place, port] = [await freshPlace(kind), await freePort()];
    const db = await open(place);
    const { child, ending } = launch(["--port", `${port}`], envFor(place));
    onTestFinished(() => void child.kill("SIGKILL"));
    // It cannot finish starting while another instance is setting up.
    await whileSettingUp(db, async () => {
      await expect.poll(async () => (await health(`http://127.0.0.1:${port}`)).status, { timeout: 30_000 }).toBe(503);
      expect(await (await health(`http://127.0.0.1:${port}`)).json()).toEqual({
        error: { code: "unavailable", message: expect.stringContaining("starting") },
      });
      const page = await fetch(`http://127.0.0.1:${port}/teach`);
      expect([page.status, page.headers.get("refresh")]).toEqual([503, "2"]);
      expect(await page.text()).toMatch(/^<!doctype html>.*Reckon is starting/s);
      child.kill("SIGTERM");
      await once(child.stderr, "data");
    });
    expect(await ending).toMatchObject({ status: 0, stdout: "" });
    expect(logOf(await ending).at(-1).msg).toBe("Stopped");
  });

  test("a database that does not exist is named", async () => {
    const url = new URL((await freshPlace(kind)).url);
    url.pathname = "reckon_missing";
    expect(await refusal([], { DATABASE_URL: url.href })).toContain('"reckon_missing" does not exist');
  });
});

test("a data folder is refused while it is in use, and is free once its server is killed", async () => {
  const { folder } = await freshPlace("embedded");
  const first = await serve({}, "serve", "--data", relative(process.cwd(), folder));
  expect(await refusal(["--data", folder])).toContain(`The data folder ${folder} is in use`);
  expect((await health(first.url)).ok).toBe(true);
  await first.stop("SIGKILL");
  expect((await health((await serve({ RECKON_DATA: folder })).url)).ok).toBe(true);
});

test("a taken port is refused before any data is made", async () => {
  const { port, holder } = await takePort();
  onTestFinished(() => void holder.close());
  const folder = freshFolder();
  expect(await refusal(["--data", folder], { PORT: String(port) })).toContain(`Port ${port} is taken`);
  expect(readdirSync(folder)).toEqual([]);
});

test("an unreachable database is named without its password", async () => {
  const port = await freePort();
  const line = await refusal([], { DATABASE_URL: `postgres://reckon:marmalade@127.0.0.1:${port}/reckon` });
  expect(line).toContain(`Cannot reach the database at 127.0.0.1:${port}`);
  expect(line).not.toContain("marmalade");
});

test.each([
  "mysql://reckon:marmalade@127.0.0.1:PORT/reckon",
  "postgres://localhost:PORT/marmalade@127.0.0.1:PORT/reckon",
  "reckon:marmalade@127.0.0.1:PORT",
])("the DATABASE_URL %s is refused without being repeated", async (url) => {
  const line = await refusal([], { DATABASE_URL: url.replaceAll("PORT", String(await freePort())) });
  expect(line).toContain("DATABASE_URL must look like");
  expect(line).not.toContain("marmalade");
});

test("a data folder that is a file is refused", async () => {
  const file = join(freshFolder(), "notes.txt");
  writeFileSync(file, "");
  expect(await refusal(["--data", file])).toContain(`Cannot use the data folder ${file}`);
});

test.each([
  [["--port", "abc"], {}, "A port is a whole number"],
  [["--port", "65536"], {}, "A port is a whole number"],
  [[], { PORT: "80.5" }, "A port is a whole number"],
  [["--host", ""], {}, "cannot be empty"],
  [["--lan", "--host", "127.0.0.1"], {}, "cannot be used with"],
  [["dance"], {}, "unknown command 'dance'"],
])("reckon %j with %j is refused in one line", async (args, env, message) => {
  expect(await refusal(args, env)).toContain(message);
});
