/**
 * What changed between two JSON values, for a stream to send in place of the second. It can be imported in a browser.
 *
 * It is JSON Merge Patch (RFC 7396) with what a view also needs: null as a value, and changes within a list. Parts that
 * keep their identity are not looked into, and keep it on the other side too.
 */

export type Change =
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

/** Undefined if nothing changed. As in JSON, a field that is undefined is not there. */
export function changeBetween(before: unknown, after: unknown): Change | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!isObject(after)) return after as Change;
  if (!isObject(before) || Array.isArray(before) !== Array.isArray(after)) return [after];
  if (Array.isArray(before) && Array.isArray(after) && before.length !== after.length) return splice(before, after);

  let within: Record<string, Change> | undefined;
  const compare = (key: string | number): void => {
    const change = changeBetween(before[key], after[key]);
    if (change === undefined) return;
    within ??= {};
    within[key] = change;
  };
  if (Array.isArray(after)) for (const place of after.keys()) compare(place);
  else for (const name of Object.keys({ ...before, ...after })) compare(name);
  return within;
}

/** Keeps what the two lists begin and end with. */
function splice(before: readonly unknown[], after: readonly unknown[]): Change {
  const shorter = Math.min(before.length, after.length);
  const isSame = (place: number): boolean => changeBetween(before.at(place), after.at(place)) === undefined;
  let [head, tail] = [0, 0];
  while (head < shorter && isSame(head)) head++;
  while (head + tail < shorter && isSame(-1 - tail)) tail++;
  return [head, before.length - head - tail, after.slice(head, after.length - tail)];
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
