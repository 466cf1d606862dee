import { AsyncLocalStorage } from "node:async_hooks";
import type { MessagePort } from "node:worker_threads";
import { type Column, DrizzleQueryError, type Placeholder, type SQL, sql } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import { remembering } from "@/lib/games/remembering";
import { withoutWaiting } from "@/lib/platform/turns";
import type { Address, Options } from "./address";

/**
 * Either database, or a transaction on one. The drivers disagree on what `execute` and a bare write give back, so
 * that is typed as unknown: use `rows`, or `returning`.
 */
export type Database = PgDatabase<PgQueryResultHKT> & {
  /** Set on the embedded database's own handle: no other process can be using it. */
  readonly alone?: true;
};

/** What another thread needs, to use a database that is open: a way to its one connection, or how to make its own. */
export type Loan = { readonly port: MessagePort } | { readonly address: Address; readonly options: Options };

export interface OpenDatabase {
  readonly kind: "embedded" | "postgres";
  readonly db: Database;
  /** Hears NOTIFY from other instances. What is sent while it is disconnected is lost, so each connection gives null. */
  listen(channel: string, hear: (payload: string | null) => void): void;
  /** On a server that others can reach: keeps a restore away until `close`, and refuses if `listen` would be deaf. */
  beginServing?(): Promise<void>;
  /** For one thread, which gives it to `borrowDatabase`. It lasts until that thread ends. */
  lend(): Loan;
  close(): Promise<void>;
  /** Only one process can open an embedded database, so that one runs the tasks of commands such as `reckon backup`. */
  answerTasks?(answer: (request: unknown) => Promise<unknown>): void;
}

/** The rows of a raw query. Their type is not checked. */
export async function rows<Row>(db: Database, query: SQL): Promise<Row[]> {
  const result = (await db.execute(query)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? [...result] : result.rows;
}

/** As `inArray`, but the list is one parameter, since Drizzle is slow to write out thousands. A placeholder takes JSON. */
export function isAmong(column: Column, values: readonly (string | number)[] | Placeholder): SQL {
  const list = Array.isArray(values) ? JSON.stringify(values) : values;
  return sql`${column} = any(array(select json_array_elements_text(${list}::text::json)::${sql.raw(column.getSQLType())}))`;
}

/**
 * A limit for rows that an index has in order. With no statistics the planner expects fewer rows than a plain limit, and
 * so reads and sorts all that there are. Kept from seeing the number, it follows the index and stops.
 */
export function earlyLimit(count: number): SQL {
  return sql`limit (select ${count}::int)`;
}

/** A moment as a whole number of milliseconds since 1970, which a raw query gives alike on both databases. */
export function inMilliseconds(moment: SQL): SQL {
  return sql`round(date_part('epoch', date_trunc('milliseconds', ${moment})) * 1000)`;
}

/** Many rows as one value: a table named `given`. `columns` are their names and types, as in `id uuid, "at" date`. */
export function given(values: readonly object[], columns: SQL): SQL {
  return sql`json_to_recordset(${JSON.stringify(values)}::text::json) as given (${columns})`;
}

/**
 * Makes it an error to use `db` inside one of its own transactions. On PGlite that would hang the whole server, and
 * on Postgres it would quietly run outside the transaction.
 */
export function guardTransactions(db: Database): Database {
  const current = new AsyncLocalStorage<{ open: boolean }>();

  const transaction: Database["transaction"] = async (work, config) => {
    // A timer that is set inside a transaction keeps this context, and may use `db` once the transaction is over.
    const state = { begun: false, open: true };
    try {
      return await db.transaction(async (tx) => {
        state.begun = true;
        try {
          return await current.run(state, () => withoutWaiting(async () => await work(tx)));
        } finally {
          state.open = false;
        }
      }, config);
    } catch (error) {
      // Drizzle marks every other failure as a query's, which is how it is known to be the database's.
      throw state.begun ? error : new DrizzleQueryError("begin", [], error as Error);
    }
  };

  return new Proxy(db, {
    get(target, key): unknown {
      if (current.getStore()?.open) throw new Error("Inside a transaction, use its own handle, not the database's.");
      return key === "transaction" ? transaction : Reflect.get(target, key);
    },
  });
}

/**
 * Keeps a query that every move makes, or the queue that leads to one: `make` is called once for each handle. Drizzle
 * takes longer to write a query than Postgres does to answer it. A transaction is a new handle, and gains only
 * Postgres's cached plan.
 */
export function prepared<Query>(make: (db: Database) => Query): (db: Database) => Query {
  return remembering(make);
}
