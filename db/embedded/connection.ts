/**
 * The embedded database's one connection, as Drizzle uses it. A statement that was given a name, by `prepare`, is one
 * that every move makes. Postgres keeps its plan, and it waits for at most one other statement or transaction.
 */
import { setImmediate } from "node:timers/promises";
import { deserialize } from "node:v8";
import { Mutex, type PGlite, type QueryOptions, TransactionAbortedError, types } from "@electric-sql/pglite";
import { PgDialect } from "drizzle-orm/pg-core";
import { PgliteDatabase, PgliteSession } from "drizzle-orm/pglite";
import type { Database } from "../database";
import type { Answer, Statement, Thread } from "./thread";

export interface Connection {
  readonly db: Database;
  /** Runs a statement in its turn, behind named ones. */
  run(statement: Statement): Promise<Answer>;
  /** In its turn, keeps everyone else out until `work` ends. */
  hold<T>(work: (thread: Thread) => Promise<T>): Promise<T>;
  /** Waits for what is under way. */
  close(): Promise<void>;
}

type Query = (text: string, params: unknown[], options: QueryOptions) => Promise<{ rows: unknown[] }>;

/** JSON crosses between the threads as text, which is quicker to parse than its objects are to copy. */
const JSON_PARSERS: QueryOptions["parsers"] = {
  [types.JSON]: (text) => JSON.parse(text),
  [types.JSONB]: (text) => JSON.parse(text),
};

/** `nextThread` is asked before each statement or transaction, and may give a new one in place of one that has ended. */
export function connect(first: Thread, nextThread = async (): Promise<Thread> => first): Connection {
  const named = new Set<string>();
  /** Held to send a statement, and for the whole of a transaction. */
  const sending = new Mutex();
  /** Held by all but named statements until they are answered, so that only one of them is ever in the way. */
  const unhurried = new Mutex();
  let thread = first;
  let closed = false;

  function withThread<T>(use: (thread: Thread) => Promise<T> | T): Promise<T> {
    return sending.runExclusive(async () => {
      if (!closed) thread = await nextThread();
      return use(thread);
    });
  }

  async function runFirst(statement: Statement): Promise<Answer> {
    // In a list, so that the next can be sent before this one is answered.
    return (await withThread((to) => [to.run(statement)] as const))[0];
  }

  const run: Connection["run"] = (statement) => unhurried.runExclusive(() => runFirst(statement));
  const hold: Connection["hold"] = (work) => unhurried.runExclusive(() => withThread(work));

  function statementOf(text: string, params: unknown[] = [], { parsers }: QueryOptions = {}): Statement {
    return { text, params, keep: named.has(text), unparsed: Object.keys({ ...JSON_PARSERS, ...parsers }).map(Number) };
  }

  const query: Query = async (text, params, options) =>
    readRows(await (named.has(text) ? runFirst : run)(statementOf(text, params, options)), options);

  async function transactOn<T>(to: Thread, work: (tx: { query: Query }) => Promise<T>): Promise<T> {
    let open = true;
    const query: Query = async (text, params, options) => {
      if (!open) throw new Error("The transaction has ended.");
      return readRows(await to.run(statementOf(text, params, options)), options);
    };
    await to.run(statementOf("begin"));
    try {
      const result = await work({ query }).finally(() => {
        open = false;
      });
      if ((await to.run(statementOf("commit"))).command !== "COMMIT") throw new TransactionAbortedError();
      return result;
    } catch (error) {
      await to.run(statementOf("rollback"));
      throw error;
    }
  }

  function transaction<T>(work: (tx: { query: Query }) => Promise<T>): Promise<T> {
    return hold((to) => transactOn(to, work));
  }

  function close(): Promise<void> {
    closed = true;
    return hold((last) => last.close());
  }

  // Drizzle calls only these two of PGlite's methods, and does not pass a statement's name on.
  const client = { query, transaction } as unknown as PGlite;
  class Session extends PgliteSession<Record<string, never>, Record<string, never>> {
    override prepareQuery: PgliteSession<never, never>["prepareQuery"] = (statement, fields, name, ...rest) => {
      if (name) named.add(statement.sql);
      return super.prepareQuery(statement, fields, name, ...rest);
    };
  }
  const dialect = new PgDialect();
  return { db: new PgliteDatabase(dialect, new Session(client, dialect, undefined), undefined), run, hold, close };
}

/** Lets other requests in between the pages of a long answer. */
async function readRows({ columns, pages }: Answer, { rowMode, parsers }: QueryOptions): Promise<{ rows: unknown[] }> {
  const parserOf = columns.map(({ type }) => parsers?.[type] ?? JSON_PARSERS?.[type]);
  const rows: unknown[] = [];
  for (const page of pages) {
    if (rows.length > 0) await setImmediate();
    for (const row of deserialize(page) as unknown[][]) {
      const values = row.map((value, at) => {
        const parse = parserOf[at];
        return parse && typeof value === "string" ? parse(value) : value;
      });
      rows.push(rowMode === "array" ? values : Object.fromEntries(columns.map(({ name }, at) => [name, values[at]])));
    }
  }
  return { rows };
}
