// A Next app with one server action, which does one insert.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import postgres from "postgres";
import { ROOT, scriptOf } from "../../../scripts/steps/run.js";
import { freePort } from "../../database/support/ports";
import { startNode } from "./servers";
import { callAction } from "./wire";

const read = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));
const FOLDER = join(ROOT, ".peers", `bare-app-next@${read(ROOT, "node_modules/next/package.json").version}`);

export async function startBare(url: string) {
  cpSync(join(import.meta.dirname, "bare-app"), FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, "package.json"), JSON.stringify({ private: true, type: "module" }));
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
  execFileSync(process.execPath, [scriptOf("next"), "build"], { cwd: FOLDER, env });

  const client = postgres(url);
  await client`create table moves (id bigint primary key generated always as identity, move text not null)`;

  const port = String(await freePort());
  const stop = await startNode([scriptOf("next"), "start", FOLDER, "-H", "127.0.0.1", "-p", port], {
    DATABASE_URL: url,
  });
  await fetch(`http://127.0.0.1:${port}/`);
  const tables = await client`select tablename from pg_tables where schemaname = 'public'`;
  await client.end();
  if (tables.length > 1) throw new Error("The bare app has run Reckon's own start, so it is not bare.");
  const [id] = Object.keys(read(FOLDER, ".next/server/server-reference-manifest.json").node);
  return { insert: (move: object) => callAction(`http://127.0.0.1:${port}/`, id, move), stop };
}
