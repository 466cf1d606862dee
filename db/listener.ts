import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type postgres from "postgres";
import { log } from "@/lib/platform/log";

const PING_MS = 5000;
/** Counted from when Postgres has taken the NOTIFY, so it need only cover the way back. */
const PATIENCE_MS = 3000;

/** Whether a new connection hears a NOTIFY. Through a pooler in transaction mode, LISTEN succeeds and hears nothing. */
export async function hearsFrom(sender: postgres.Sql, connect: () => postgres.Sql): Promise<boolean> {
  const [client, channel, heard] = [connect(), `reckon ${randomUUID()}`, new AbortController()];
  try {
    await client.listen(channel, () => heard.abort());
    await sender.notify(channel, "");
    await sleep(PATIENCE_MS, undefined, { signal: heard.signal }).catch(() => undefined);
    return heard.signal.aborted;
  } finally {
    await client.end({ timeout: 0 });
  }
}

/**
 * Listens on a connection of its own, until the function that it gives is called. The driver mends one that is closed,
 * but one can also die in silence: so it is sent a ping now and then, and replaced if it hears nothing. `hear` is given
 * null each time that listening begins, since anything may have been missed.
 */
export function keepListening(
  sender: postgres.Sql,
  connect: () => postgres.Sql,
  channel: string,
  hear: (payload: string | null) => void,
): () => Promise<void> {
  let pingUnheard = false;
  const take = (payload: string): void => {
    pingUnheard = false;
    if (payload !== "") hear(payload);
  };
  let client: postgres.Sql | undefined;
  const listen = async (): Promise<void> => {
    client = connect();
    await client.listen(channel, take, () => hear(null));
  };
  // If this fails, the next ping goes unheard.
  const begin = (): void => void listen().catch(() => undefined);
  const end = async (): Promise<void> => client?.end({ timeout: 0 }).catch(() => undefined);

  begin();
  const timer = setInterval(() => {
    if (pingUnheard) {
      log.warn("LISTEN hears nothing, so rooms may lag. If it lasts, check DATABASE_URL and DATABASE_DIRECT_URL");
      void end();
      begin();
    }
    pingUnheard = !pingUnheard;
    if (pingUnheard) sender.notify(channel, "").catch(() => undefined);
  }, PING_MS).unref();

  return () => {
    clearInterval(timer);
    return end();
  };
}
