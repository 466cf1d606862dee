// @ts-check
// The thread that PGlite runs on. It says when it is ready, and then answers each request in turn. It is JavaScript so
// that Node can run this very file, whether Reckon was built or is run from its sources.
import { on } from "node:events";
import { serialize } from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import { PGlite, parse, protocol } from "@electric-sql/pglite";
import { SYNCING } from "./fsync.js";
import { send } from "./wire.js";

/** @import { Answer, Reply, Request, Statement, ThreadOptions } from "./thread" */
/** @typedef {{ name: string, takes: number[], columns: Answer["columns"], uses: number }} Parsed */

/** A plan that suited a small table must not outlive its growth, so a kept statement is planned again this often. */
const USES_OF_A_PLAN = 200;
const ROWS_A_PAGE = 500;

const { serialize: message } = protocol;
const port = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);
const { files, syncing } = /** @type {ThreadOptions} */ (workerData);
const postgres = await PGlite.create(files, syncing ? SYNCING : {});
/** @type {Map<string, Parsed>} */
const kept = new Map();

const requests = /** @type {AsyncIterable<[Request]>} */ (on(port, "message"));
port.postMessage({});
for await (const [request] of requests) {
  if (request === "close") break;
  port.postMessage(await replyTo(request));
}
await postgres.close();

/**
 * @param {Statement} statement
 * @returns {Promise<Reply>}
 */
async function replyTo(statement) {
  const reply = await run(statement).then((answer) => ({ answer }), failure);
  // Outside a transaction, this is what commits.
  return send(postgres, message.sync()).then(() => reply, failure);
}

/**
 * After a panic, as when its log cannot be written, Postgres would spin for ever on its next message. So the thread ends.
 * @param {Error & { severity?: string }} error
 * @returns {Reply}
 */
function failure(error) {
  if (error.severity === "PANIC" || error.severity === "FATAL") throw error;
  // A copied error would lose its code, and all else that Postgres says of it.
  return { error: { ...error, message: error.message } };
}

/**
 * @param {Statement} statement
 * @returns {Promise<Answer>}
 */
async function run({ text, params, keep, unparsed }) {
  const { name, takes, columns } = await (keep ? keptFor(text) : prepare(text, ""));
  const values = params.map((value, at) =>
    value === null || value === undefined ? null : (postgres.serializers[takes[at] ?? 0] ?? String)(value),
  );
  const { rows, heard } = await send(postgres, message.bind({ statement: name, values }), message.execute());
  const parsers = columns.map(({ type }) => (unparsed.includes(type) ? String : (postgres.parsers[type] ?? String)));
  const parsed = rows.map((row) => row.map((value, at) => (value === null ? null : parsers[at]?.(value))));
  const pages = [];
  for (let from = 0; from < rows.length; from += ROWS_A_PAGE) {
    pages.push(serialize(parsed.slice(from, from + ROWS_A_PAGE)));
  }
  return {
    columns,
    pages,
    command: heard.find((each) => each instanceof protocol.messages.CommandCompleteMessage)?.text,
  };
}

/**
 * @param {string} text
 * @returns {Promise<Parsed>}
 */
async function keptFor(text) {
  let parsed = kept.get(text);
  if (!parsed || parsed.uses >= USES_OF_A_PLAN) parsed = await prepare(text, parsed?.name ?? `kept_${kept.size}`);
  kept.set(text, { ...parsed, uses: parsed.uses + 1 });
  return parsed;
}

/**
 * @param {string} text
 * @param {string} name
 * @returns {Promise<Parsed>}
 */
async function prepare(text, name) {
  const which = /** @type {const} */ ({ type: "S", name });
  const { heard } = await send(postgres, message.close(which), message.parse({ name, text }), message.describe(which));
  const fields = heard.find((each) => each instanceof protocol.messages.RowDescriptionMessage)?.fields ?? [];
  const columns = fields.map((field) => ({ name: field.name, type: field.dataTypeID }));
  return { name, takes: parse.parseDescribeStatementResults(heard), columns, uses: 0 };
}
