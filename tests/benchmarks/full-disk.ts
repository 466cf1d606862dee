// Fills a small disk under each database, and prints what everyone is told. It mounts one, so it needs Linux and root.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import connect from "postgres";
import { seeded } from "@/lib/games/random";
import { openDatabase } from "@/lib/operate/database/open";
import { findPostgres } from "../../scripts/steps/postgres.js";
import { freePort } from "../database/support/ports";
import { startPostgres } from "../database/support/setup";
import { audit } from "../support/faults/audit";
import { Ledger } from "../support/faults/ledger";
import { enrolClass } from "../support/faults/run";
import { Traffic } from "../support/faults/traffic";
import { tableRecord } from "../support/play";
import { logOf, startServer } from "../support/reckon";
import { RoomClient } from "../support/room-client";

const FULL_MS = 6000;
const PATIENCE_MS = 20_000;
/** The embedded database checkpoints only every five minutes. Loaded into the server, this has it do so at a signal. */
const checkpointOn = (file: string) => `
  import { existsSync } from "node:fs";
  const checkpoint = async () => (await globalThis.reckonDatabase).db.execute("checkpoint").catch(() => undefined);
  setInterval(() => existsSync(${JSON.stringify(file)}) && checkpoint(), 500);`;

function fill(file: string): void {
  try {
    for (;;) appendFileSync(file, randomBytes(2 ** 20));
  } catch (error) {
    if (error.code !== "ENOSPC") throw error;
  }
}

/** Each asks something of the server, and gives what it was told. */
async function askers(url: string, taught, ledger: Ledger) {
  const [teacher, pupil] = [new RoomClient(url, taught.cookie), taught.pupils.at(-1)];
  const player = new RoomClient(url);
  await player.host("sumtate", { mode: "classic" });
  await player.order({ type: "start" });
  const told = ({ ok, code, message }) => (ok ? "yes" : `${code}: ${message}`);
  async function shown(path: string): Promise<string> {
    const response = await fetch(url + path, { headers: { cookie: teacher.cookie, accept: "text/html" } });
    const text = await response.text();
    return `${response.status} ${response.ok ? "" : (/<h1>(.*)<\/h1>/.exec(text)?.[1] ?? "with no cause")}`;
  }
  return {
    async "A move"() {
      if (player.view.play.view.status.over)
        await player.act("room/order", { code: player.code, order: { type: "start" } });
      return player.choose() ? told(await player.move(player.choose())) : "nothing to move";
    },
    "A new class": async () => told(await teacher.act("teach/makeClass", { name: "Oak", timeZone: "UTC" })),
    "A report": () => shown(`/teach/${taught.id}`),
    "An export": () => shown(`/teach/${taught.id}/export/attempts`),
    async Sync() {
      const synced = { ...tableRecord("sumtate"), startedAt: Date.now() - 3_600_000 };
      const records = [{ record: synced, seats: [{ seat: 0, token: pupil.token }] }];
      const response = await fetch(`${url}/api/v1/sync`, {
        method: "POST",
        body: JSON.stringify({ sentAt: Date.now(), records }),
      });
      if (response.ok) ledger.promised.set(synced.id, { owners: new Map([[0, pupil.id]]), synced });
      return `${response.status} ${response.ok ? (await response.json()).records[0].status : await response.text()}`;
    },
    async Health() {
      const response = await fetch(`${url}/api/v1/health`);
      return `${response.status} ${await response.text()}`;
    },
  };
}

/** Prints each answer that differs from the one before. */
async function askFor(milliseconds: number, asking): Promise<void> {
  const last = {};
  for (const end = performance.now() + milliseconds; performance.now() < end; await sleep(150)) {
    for (const [name, ask] of Object.entries(asking)) {
      const hung = sleep(PATIENCE_MS, "HUNG", { ref: false });
      const answer = await Promise.race([ask().catch((error) => `no answer (${error.message.slice(0, 80)})`), hung]);
      if (answer !== last[name]) console.log(`  ${name}: ${answer}`);
      if (answer === "HUNG") throw new Error(`${name} hung.`);
      last[name] = answer;
    }
  }
}

for (const kind of process.argv.length > 2 ? process.argv.slice(2) : ["embedded", "postgres"]) {
  const disk = mkdtempSync(join(tmpdir(), "reckon-"));
  execFileSync("mount", ["-t", "tmpfs", "-o", "size=160m", "tmpfs", disk]);
  const ledger = new Ledger();
  let [postgres, server, traffic] = [];
  try {
    postgres = kind === "postgres" ? await startPostgres(findPostgres(), { within: disk }) : undefined;
    const place = postgres ? { url: postgres.url } : { folder: join(disk, "data") };
    const env = {
      PORT: `${await freePort()}`,
      ...(postgres ? { DATABASE_URL: place.url } : { RECKON_DATA: place.folder }),
    };
    const taught = await enrolClass(place, 5);
    const signal = join(disk, "checkpoint");
    const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(checkpointOn(signal))}`;
    server = await startServer([], { ...env, NODE_OPTIONS });
    traffic = new Traffic(server.url, ledger);
    traffic.room(taught.pupils.slice(0, 2), "match-and-mix");
    for (const at of [2, 3]) traffic.device(taught.pupils[at], seeded(at));
    await traffic.recovered();
    const asking = await askers(server.url, taught, ledger);

    console.log(`${kind}, with the disk full:`);
    fill(join(disk, "filler"));
    await askFor(FULL_MS, asking);
    console.log(`${kind}, after a checkpoint, which makes Postgres panic:`);
    if (postgres)
      await connect(place.url, { max: 1, idle_timeout: 1, onnotice() {} })`checkpoint`.catch(() => undefined);
    else appendFileSync(signal, "");
    await askFor(FULL_MS, asking);
    console.log(`${kind}, with room again${postgres ? " and Postgres started" : ""}:`);
    for (const file of [signal, join(disk, "filler")]) rmSync(file, { force: true });
    await postgres?.halt("fast").then(postgres.start);
    await traffic.recovered();
    await askFor(2000, asking);
    await traffic.finish();
    const logged = logOf(await server.stop("SIGKILL")).filter(({ level }) => level === "error");
    for (const line of new Set(logged.map(({ msg, error }) => `${msg} (${error?.code ?? error?.type})`))) {
      console.log(`  Logged: ${line}`);
    }

    const { db, close } = await openDatabase(place);
    const faults = await audit(db, ledger, taught);
    await close();
    console.log(faults.length > 0 ? `  FAILED\n${faults.join("\n")}` : "  Nothing that was acknowledged is lost");
    if (faults.length > 0) process.exitCode = 1;
  } catch (error) {
    const { stdout = "", stderr = "" } = (await server?.stop("SIGKILL")) ?? {};
    console.log(`  FAILED: ${error.message}\nThe server's log ends: ${(stdout + stderr).slice(-3000)}`);
    process.exitCode = 1;
  } finally {
    traffic?.abandon();
    await postgres?.stop();
    execFileSync("umount", [disk]);
    rmSync(disk, { recursive: true });
  }
}
