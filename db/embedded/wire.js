// @ts-check
// Postgres's own protocol, spoken to PGlite. PGlite's `query` would take five turns over each statement, parse it afresh
// every time, and spend longer in reading its rows than Postgres did in finding them.
import { protocol } from "@electric-sql/pglite";

/** @typedef {(string | null)[]} TextRow */

const DATA_ROW = "D".charCodeAt(0);
/** A message begins with a byte for its kind, and then four for its length, which counts those four. */
const HEADER_BYTES = 5;

const parser = new protocol.Parser();

/**
 * Sends messages together. Gives the rows that come back and, apart from them, the other messages. It throws an error.
 * @param {import("@electric-sql/pglite").PGlite} postgres
 * @param {Uint8Array[]} messages
 * @returns {Promise<{ rows: TextRow[], heard: import("@electric-sql/pglite").messages.BackendMessage[] }>}
 */
export async function send(postgres, ...messages) {
  /** @type {Uint8Array[]} */
  const chunks = [];
  await postgres.execProtocolRawStream(Buffer.concat(messages), {
    syncToFs: false,
    onRawData: (chunk) => chunks.push(chunk.slice()),
  });
  const bytes = Buffer.concat(chunks);
  /** @type {Awaited<ReturnType<typeof send>>} */
  const { rows, heard } = { rows: [], heard: [] };
  for (let at = 0; at < bytes.length; ) {
    const end = at + 1 + bytes.readUInt32BE(at + 1);
    if (bytes[at] === DATA_ROW) rows.push(rowIn(bytes, at + HEADER_BYTES, end));
    else parser.parse(bytes.subarray(at, end), (message) => heard.push(message));
    at = end;
  }
  const error = heard.findLast((message) => message instanceof protocol.messages.DatabaseError);
  if (error) throw error;
  return { rows, heard };
}

/**
 * A row is two bytes that count its values, and then each value after four bytes for its length. Null's length is -1.
 * @param {Buffer} bytes
 * @param {number} start
 * @param {number} end
 * @returns {TextRow}
 */
function rowIn(bytes, start, end) {
  const row = [];
  for (let at = start + 2; at < end; ) {
    const length = bytes.readInt32BE(at);
    at += 4;
    row.push(length < 0 ? null : bytes.toString("utf8", at, at + length));
    at += Math.max(length, 0);
  }
  return row;
}
