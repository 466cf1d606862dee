/**
 * What changed between two JSON values, for a stream to send in place of the second. It can be imported in a browser.
 *
 * It is JSON Merge Patch (RFC 7396) with what a view also needs: null as a value, and changes within a list. Parts that
 * keep their identity are not looked into, and keep it on the other side too.
 */
import { remembering } from "@/lib/games/remembering";

type Change =
  /** The new value. */
  | null
  | boolean
  | number
  | string
  /** The new value, if that is an object or a list. */
  | readonly [object]
  /** The field has gone. */
  | readonly []
  /** In a list that has changed its length: from this place, so many items give way to these. */
  | readonly [number, number, readonly unknown[]]
  /** By name or place, the changes within. */
  | { readonly [key: string]: Change };

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** A part that is new to many screens is written out once. */
const jsonOf = remembering((part: object) => JSON.stringify(part));

/** A `Change` as JSON, or "" if nothing changed. As in JSON, a field that is undefined is not there. */
export function changeBetween(before: unknown, after: unknown): string {
  if (before === after) return "";
  if (after === undefined) return "[]";
  if (!isObject(after)) return JSON.stringify(after);
  if (!isObject(before) || Array.isArray(before) !== Array.isArray(after)) return `[${jsonOf(after)}]`;
  if (Array.isArray(before) && Array.isArray(after) && before.length !== after.length) return splice(before, after);

  let within = "";
  for (const key of Array.isArray(after) ? after.keys() : namesIn(before, after)) {
    const change = changeBetween(before[key], after[key]);
    if (change) within += `${within && ","}${JSON.stringify(`${key}`)}:${change}`;
  }
  return within && `{${within}}`;
}

function namesIn(before: Fields, after: Fields): string[] {
  const names = Object.keys(after);
  for (const name in before) if (!(name in after)) names.push(name);
  return names;
}

/** Keeps what the two lists begin and end with. */
function splice(before: readonly unknown[], after: readonly unknown[]): string {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && !changeBetween(before[head], after[head])) head++;
  while (head + tail < shorter && !changeBetween(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  return JSON.stringify([head, before.length - head - tail, after.slice(head, after.length - tail)]);
}

/** The value after a change. `before` is left as it was. */
export function withChange<Value>(before: Value, change: Change): Value;
export function withChange(before: unknown, change: Change): unknown {
  if (!isObject(change)) return change;
  if (Array.isArray(change)) {
    return change.length === 3 ? (before as unknown[]).toSpliced(change[0], change[1], ...change[2]) : change[0];
  }
  const after = (Array.isArray(before) ? [...before] : { ...(before as Fields) }) as Fields;
  for (const [key, inner] of Object.entries(change)) {
    after[key] = withChange(after[key], inner);
    if (after[key] === undefined) delete after[key];
  }
  return after;
}
