import { drizzle } from "drizzle-orm/postgres-js";
import type postgres from "postgres";
import { CannotStart, reasonOf } from "@/lib/platform/cannot-start";
import { type Address, clientFor, type Options, readAddress, unreachable } from "./address";
import type { Database, OpenDatabase } from "./database";
import { hearsFrom, keepListening } from "./listener";
import { showPresence } from "./presence";

const CLOSE_SECONDS = 5;
/** Beside the driver's ten for the thread that rooms are on. A small hosted Postgres allows about twenty. */
const BORROWED_CONNECTIONS = 4;
const TYPE_IDS = { bigint: 20, date: 1082, timestamp: 1114, timestamptz: 1184 } as const;

/**
 * A pooler in transaction mode lends a connection to Postgres only until a transaction ends. A named statement would be
 * left behind on it, and a query that was sent early, behind another, could be cut in half.
 */
const THROUGH_A_POOLER = { prepare: false, max_pipeline: 1 };
/** For the few connections that must last: they hold a lock, or listen. */
const LASTING: Options = { ...THROUGH_A_POOLER, max: 1, idle_timeout: 0, max_lifetime: null };

/** What a connection finds when it gets there. */
interface Session {
  readonly pooled: boolean;
  /** Where a new table would go. */
  readonly schema: string | null;
  readonly searchPath: string;
}

/** `directUrl` leads to the same database, past any pooler. */
export async function openPostgres(url: string, directUrl?: string): Promise<OpenDatabase> {
  const address = readAddress("DATABASE_URL", url);
  const direct = directUrl ? readAddress("DATABASE_DIRECT_URL", directUrl) : address;
  const session = await sessionAt(address);
  const { schema, connection } = await chooseSchema(address, session);
  const options = { connection, ...((address.pooled || session.pooled) && THROUGH_A_POOLER) };
  const client = clientFor(address, options);

  const connect = (): postgres.Sql => clientFor(direct, LASTING);
  const stops: (() => Promise<void>)[] = [];
  return {
    kind: "postgres",
    db: handleOn(client),
    lend: () => ({ address, options }),
    listen: (channel, hear) => void stops.push(keepListening(client, connect, channel, hear)),
    async beginServing() {
      if (directUrl) await sessionAt(direct);
      if (!(await hearsFrom(client, connect))) throw new CannotStart(directUrl ? DIRECT_IS_DEAF : NEEDS_DIRECT);
      stops.push(await showPresence(connect(), schema));
    },
    async close() {
      await Promise.all(stops.map((stop) => stop()));
      await client.end({ timeout: CLOSE_SECONDS });
    },
  };
}

/** A pool for another thread. It connects at its first query, so it can be made while Postgres is away. */
export function borrowPostgres(address: Address, options: Options): Database {
  return handleOn(clientFor(address, { ...options, max: BORROWED_CONNECTIONS }));
}

function handleOn(client: postgres.Sql): Database {
  const db = drizzle(client);
  matchEmbeddedTypes(client);
  return db;
}

const NEEDS_DIRECT =
  "Rooms would lag, because LISTEN hears nothing through DATABASE_URL, as happens behind a pooler such as PgBouncer in transaction mode. Set DATABASE_DIRECT_URL as well, to the database's own address or a pooler's in session mode.";
const DIRECT_IS_DEAF =
  "Rooms would lag, because LISTEN hears nothing through DATABASE_DIRECT_URL. It must lead to the same database as DATABASE_URL, and not through a pooler in transaction mode.";

async function sessionAt(address: Address, options?: Options): Promise<Session> {
  const client = clientFor(address, { ...options, ...THROUGH_A_POOLER });
  try {
    const found = await client<[{ pid: number; schema: string | null; path: string }]>`
      select pg_backend_pid() as pid, current_schema() as schema, current_setting('search_path') as path`;
    const [{ pid, schema, path }] = found;
    // A pooler greets a client with a process id that it has made up.
    return { pooled: pid !== found.state.pid, schema, searchPath: path };
  } catch (error) {
    throw unreachable(address, client, error);
  } finally {
    await client.end({ timeout: CLOSE_SECONDS });
  }
}

const SET_ON_THE_ROLE = "A pooler cannot pass it on: there, use ALTER ROLE … SET search_path instead.";

/** A pooler may drop a search path without a word, and the tables would then go to the wrong schema. */
async function chooseSchema(address: Address, session: Session): Promise<Options & { readonly schema: string }> {
  if (address.searchPath && !session.searchPath.startsWith(address.searchPath)) {
    throw new CannotStart(`The search_path in DATABASE_URL did not reach Postgres. ${SET_ON_THE_ROLE}`);
  }
  const schema = address.schema ?? session.schema;
  if (!schema) {
    throw new CannotStart(`No schema in the search_path (${session.searchPath}) exists and is open to this role.`);
  }
  if (schema === session.schema) return { schema };

  const connection = { search_path: `"${schema.replaceAll('"', '""')}"` };
  const refusal = `Cannot use schema=${schema} in DATABASE_URL.`;
  const chosen = await sessionAt(address, { connection }).catch((error: unknown) => {
    throw new CannotStart(`${refusal} ${session.pooled ? SET_ON_THE_ROLE : reasonOf(error)}`);
  });
  if (chosen.schema === schema) return { schema, connection };
  const passed = chosen.searchPath === connection.search_path;
  throw new CannotStart(`${refusal} ${passed ? "It must exist, and be open to this role." : SET_ON_THE_ROLE}`);
}

/** As on PGlite, a raw count is a number, and a raw query may hold a Date. Drizzle resets these, so this comes after. */
function matchEmbeddedTypes({ options: { parsers, serializers } }: postgres.Sql): void {
  parsers[TYPE_IDS.bigint] = (text: string) => (Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text));
  for (const id of [TYPE_IDS.date, TYPE_IDS.timestamp, TYPE_IDS.timestamptz]) {
    serializers[id] = (value: unknown) => (value instanceof Date ? value.toISOString() : value);
  }
}
