import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import type { TestProject } from "vitest/node";
import { migrate } from "@/db/migrate";
import { openAsItIs } from "@/db/open";
import { findPostgres } from "../../../scripts/steps/postgres.js";
import { freePort } from "./ports";

declare module "vitest" {
  interface ProvidedContext {
    /** An empty PGlite database to copy, since making one takes seconds. */
    emptyDatabase: string;
    /** The same, migrated. It has no secret yet, so each copy makes its own. */
    migratedDatabase: string;
    /** A server on which the tests may create and drop databases. */
    postgresUrl: string | undefined;
  }
}

/** Postgres and PgBouncer refuse to run as root. */
export const SERVER_USER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

/** Neither waits for clients. An immediate one writes nothing more, so the next start recovers as from a crash. */
const SHUTDOWNS = { fast: "SIGINT", immediate: "SIGQUIT" } as const;

export default async function setup(project: TestProject) {
  const programs = findPostgres();
  const given = process.env.TEST_DATABASE_URL;
  // No test cuts this server's power, so it need not wait for the disk.
  const server = !given && programs ? await startPostgres(programs, { settings: ["fsync=off"] }) : undefined;
  project.provide("postgresUrl", given || server?.url);

  const empty = mkdtempSync(join(tmpdir(), "reckon-"));
  await (await PGlite.create(empty)).close();
  project.provide("emptyDatabase", empty);

  const folder = mkdtempSync(join(tmpdir(), "reckon-"));
  cpSync(empty, join(folder, "database"), { recursive: true });
  const { db, close } = await openAsItIs({ folder });
  await migrate(db).finally(close);
  project.provide("migratedDatabase", join(folder, "database"));

  return async () => {
    rmSync(folder, { recursive: true });
    rmSync(empty, { recursive: true });
    await server?.stop();
  };
}

/** `files` are put in its data folder, by name, before it starts. */
export async function startPostgres(programs: string, { within = tmpdir(), settings = [], files = {} } = {}) {
  const folder = mkdtempSync(join(within, "reckon-"));
  const user = SERVER_USER;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };

  const password = randomUUID();
  writeFileSync(join(folder, "password"), password);
  const init = ["-D", "data", "-U", "reckon", "-E", "UTF8", "-A", "scram-sha-256", "--pwfile=password", "--no-sync"];
  execFileSync(join(programs, "initdb"), init, options);
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(folder, "data", name), text, { mode: 0o600 });
    if (user) chownSync(join(folder, "data", name), user.uid, user.gid);
  }

  const port = await freePort();
  const args = ["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-c", "unix_socket_directories="];
  args.push(...settings.flatMap((setting) => ["-c", setting]));
  let server: ChildProcess;
  let ended: Promise<unknown>;
  process.on("exit", () => server.kill(SHUTDOWNS.fast));

  function start(): Promise<void> {
    server = spawn(join(programs, "postgres"), args, options);
    ended = once(server, "exit");
    return new Promise((resolve, reject) => {
      let log = "";
      server.stderr.on("data", (text) => {
        log += text;
        if (String(text).includes("ready to accept connections")) resolve();
      });
      ended.then(() => reject(new Error(`Postgres did not start: ${log}`)), reject);
    });
  }

  async function halt(mode: keyof typeof SHUTDOWNS): Promise<void> {
    server.kill(SHUTDOWNS[mode]);
    await ended;
  }

  await start();
  return {
    url: `postgres://reckon:${password}@127.0.0.1:${port}/postgres`,
    start,
    halt,
    async stop() {
      await halt("fast");
      rmSync(folder, { recursive: true });
    },
  };
}
