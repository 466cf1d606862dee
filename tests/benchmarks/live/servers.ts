// The other processes of a benchmark. All of them listen on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import postgres from "postgres";
import { findPostgres } from "../../../scripts/steps/postgres.js";
import { startPostgres } from "../../database/support/setup";

// Each server is stopped when this process exits, which a signal alone would not have it do.
process.on("SIGTERM", () => process.exit(1));

/** Runs `work` beside a throw-away Postgres server, in which it can make databases. */
export async function withPostgres(work: (newDatabase: (name: string) => Promise<string>) => Promise<void>) {
  const programs = findPostgres();
  if (!programs) throw new Error("This benchmark starts its own Postgres server, and found none installed.");
  const server = await startPostgres(programs);
  try {
    await work(async (name) => {
      const client = postgres(server.url);
      await client`create database ${client(name)}`;
      await client.end();
      return new URL(name, server.url).href;
    });
  } finally {
    await server.stop();
  }
}

/** Starts Node in production, and waits for it to say that it is ready. Gives what stops it. */
export async function startNode(args: string[], env: Record<string, string>): Promise<() => Promise<unknown>> {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1", ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const kill = () => child.kill("SIGKILL");
  process.on("exit", kill);
  const ended = once(child, "exit");
  await new Promise((resolve, reject) => {
    child.stdout.on("data", (text) => String(text).includes("Ready") && resolve(undefined));
    ended.then(() => reject(new Error(`${args.join(" ")} ended before it was ready.`)));
  });
  return () => {
    kill();
    return ended;
  };
}
