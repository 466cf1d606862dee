import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { findPgBouncer } from "../../../scripts/steps/postgres.js";
import { freshFolder, SERVERS } from "./databases";
import { freePort } from "./ports";
import { SERVER_USER } from "./setup";

/** `describe.each(POOLED)` is for tests that need PgBouncer. `npm test` says so when it is missing. */
export const POOLED = findPgBouncer() ? SERVERS : [];

/**
 * Starts PgBouncer before a database until the test ends, and gives the address through it. It has few connections and
 * lends them in turn, so whatever counts on getting the same one again goes wrong.
 */
export async function throughPooler(url: string, settings: Record<string, string> = {}): Promise<string> {
  const [folder, port, address] = [freshFolder(), await freePort(), new URL(url)];
  const all = {
    listen_addr: "127.0.0.1",
    listen_port: port,
    unix_socket_dir: "",
    auth_type: "scram-sha-256",
    auth_file: "users",
    pool_mode: "transaction",
    default_pool_size: 3,
    server_round_robin: 1,
    ...settings,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name} = ${value}`);
  const ini = ["[databases]", `* = host=${address.hostname} port=${address.port}`, "[pgbouncer]", ...lines];
  writeFileSync(join(folder, "pgbouncer.ini"), `${ini.join("\n")}\n`);
  writeFileSync(join(folder, "users"), `"${address.username}" "${decodeURIComponent(address.password)}"\n`);
  chmodSync(folder, 0o755);

  const pooler = spawn(findPgBouncer(), ["pgbouncer.ini"], { ...SERVER_USER, cwd: folder });
  const ended = once(pooler, "exit");
  onTestFinished(async () => {
    pooler.kill("SIGKILL");
    await ended;
  });
  await new Promise<void>((resolve, reject) => {
    let log = "";
    pooler.stderr.on("data", (text) => {
      log += text;
      if (String(text).includes("process up")) resolve();
    });
    ended.then(() => reject(new Error(`PgBouncer did not start: ${log}`)), reject);
  });
  address.host = `127.0.0.1:${port}`;
  return address.href;
}
