// Two processes on one PGlite folder corrupt it silently. The lock is a listening socket, because the system closes
// that when its owner dies: one that refuses connections is stale, and no crash can leave the folder stuck.
import { createHash, randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CannotStart, codeOf } from "../cannot-start";

type Unlock = () => void;

const TRIES = 6;
const LONGEST_PAUSE_MS = 150;
/** A socket's whole path must fit 103 bytes on macOS. A longer one is cut short without a word. */
const LONGEST_FOLDER_BYTES = 90;

export async function lockFolder(folder: string): Promise<Unlock> {
  const tryLock = process.platform === "win32" ? tryPipe : trySocket;
  for (let tried = 0; tried < TRIES; tried++) {
    const unlock = await tryLock(folder);
    if (unlock) return unlock;
    // Two that start together may each give way to the other.
    await sleep(randomInt(LONGEST_PAUSE_MS));
  }
  throw new CannotStart(`The data folder ${folder} is in use by another Reckon. Stop that one, or use --data.`);
}

/**
 * Each contender listens under a name of its own, and only then looks for others, so of any two at least one sees the
 * other. With a single name, two could both find it stale, and the second would delete the first's new socket.
 */
function trySocket(folder: string): Promise<Unlock | undefined> {
  const locks = join(folder, "lock");
  mkdirSync(locks, { recursive: true, mode: 0o700 });
  return withShortPath(locks, async (short) => {
    const mine = randomBytes(6).toString("hex");
    const server = await listen(join(short, mine));
    const unlock = (): void => {
      server.close();
      rmSync(join(locks, mine), { force: true });
    };
    let alone = true;
    for (const other of readdirSync(locks).filter((name) => name !== mine)) {
      if (await isStale(join(short, other))) rmSync(join(locks, other), { force: true });
      else alone = false;
    }
    // A rival may have cleared ours away in the instant between its making and its listening.
    if (alone && existsSync(join(locks, mine))) return unlock;
    unlock();
    return undefined;
  });
}

/** A named pipe vanishes with its owner, so there is nothing stale to clear. */
async function tryPipe(folder: string): Promise<Unlock | undefined> {
  const name = createHash("sha256").update(realpathSync.native(folder).toLowerCase()).digest("hex");
  try {
    const server = await listen(`\\\\.\\pipe\\reckon-${name}`);
    return () => server.close();
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE") return undefined;
    throw error;
  }
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(path);
  await once(server, "listening");
  return server.unref();
}

async function isStale(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return false;
  } catch (error) {
    return ["ECONNREFUSED", "ENOENT", "ENOTSOCK"].includes(codeOf(error) ?? "");
  } finally {
    socket.destroy();
  }
}

async function withShortPath<T>(folder: string, use: (short: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(folder) <= LONGEST_FOLDER_BYTES) return use(folder);
  const temporary = mkdtempSync(join(tmpdir(), "reckon-"));
  try {
    symlinkSync(folder, join(temporary, "lock"));
    return await use(join(temporary, "lock"));
  } finally {
    rmSync(temporary, { recursive: true });
  }
}
