// A database whose clock, like this process's, stands still until the test moves it.
import postgres from "postgres";
import { onTestFinished, vi } from "vitest";
import { freshDatabase, freshPlace, open } from "../support/databases";
import { simulateMachine } from "../support/machine";

/** The embedded database's machine is simulated. A server is given functions that hide its own. */
export async function databaseWithClock(kind, start: number) {
  vi.useFakeTimers({ toFake: ["Date"], now: start });
  onTestFinished(() => void vi.useRealTimers());
  if (kind === "embedded") {
    const { stopClockAt } = simulateMachine();
    stopClockAt(start);
    const setClock = async (now: number) => {
      vi.setSystemTime(now);
      stopClockAt(now);
    };
    return { db: await freshDatabase(kind), setClock };
  }

  const place = await freshPlace(kind);
  const server = postgres(place.url, { max: 1 });
  onTestFinished(() => server.end());
  await server.unsafe(`
    create schema clock;
    create unlogged table clock.reading as select to_timestamp(${start} / 1000.0) as moment;
    create function clock.now() returns timestamptz stable language sql as 'select moment from clock.reading';
    create function clock.clock_timestamp() returns timestamptz stable language sql as 'select clock.now()';
    alter database ${new URL(place.url).pathname.slice(1)} set search_path = public, clock, pg_catalog`);
  async function setClock(now: number) {
    vi.setSystemTime(now);
    await server`update clock.reading set moment = ${new Date(now)}`;
  }
  return { db: await open(place), setClock };
}
