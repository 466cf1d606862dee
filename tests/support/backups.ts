// Taking a backup apart and putting it together, without the product's reader or writer.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";

const FOLDER = "tests/fixtures/backups";

/** Oldest first, each with what its people know. */
export const FROZEN_BACKUPS = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".reckon"))
  .map((name) => Number.parseInt(name, 10))
  .sort((a, b) => a - b)
  .map((level) => ({
    file: `${FOLDER}/${level}.reckon`,
    school: JSON.parse(readFileSync(`${FOLDER}/${level}.json`, "utf8")),
  }));

/** Every line but the checksum, parsed. */
export function linesIn(file: string) {
  return gunzipSync(readFileSync(file))
    .toString()
    .trimEnd()
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

/** A file of these lines whose checksums are right. */
export function sealed(lines: unknown[]): Buffer {
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  return gzipSync(`${text}${JSON.stringify({ sha256: createHash("sha256").update(text).digest("hex") })}\n`);
}

/** The lines, with the first row of a table changed. */
export function withValue(lines, table: string, column: string, value: unknown) {
  const at = lines.findIndex((line) => line.table === table);
  return lines.with(at + 1, lines[at + 1].with(lines[at].columns.indexOf(column), value));
}
