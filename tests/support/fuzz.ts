// Seeded fuzzing. `FUZZ_SEED` sets the seed and `FUZZ_RUNS` multiplies the runs; `npm test -- fuzz --long` sets both.
import fc from "fast-check";

function wholeNumber(name: string): number {
  const value = Number(process.env[name] || 1);
  if (!Number.isSafeInteger(value) || value < 1) throw new Error(`${name} must be a whole number, from 1 up.`);
  return value;
}

export const FUZZ_SEED = wholeNumber("FUZZ_SEED");
export const FUZZ_RUNS = wholeNumber("FUZZ_RUNS");

/** For `fc.assert` or `fc.sample`, given the number of runs that CI has time for. */
export function fuzzing(quickRuns: number): { seed: number; numRuns: number } {
  return { seed: FUZZ_SEED, numRuns: quickRuns * FUZZ_RUNS };
}

/** Text that has broken a parser, a database or a page before now. */
export const ODD_TEXTS = [
  ...["", " ", "\0", "a\0b", "\ud800", "a\udc00", "\uffff", "\ufeff", "\u202e", "\r\n", "😀", "ß", "１２", "٣"],
  ...["'", '"', "\\", "%", "%00", "%ff", "..", "<b>", "=1+1", "$1", "__proto__", "constructor", "toString", "null"],
  ...["-1", "0", "1.5", "1e309", "NaN", "2147483648", "9".repeat(30), "1/0", "0/0"],
  ...["0000-00-00", "0000-01-01", "0001-01-01", "2026-02-30", "9999-12-31", "+275760-09-13", "Etc/GMT+15", "+25:00"],
  ...["00000000-0000-0000-0000-000000000000", "00000000-0000-0000-0000-00000000000g"],
  ...["a".repeat(65), "é".repeat(3000), "(".repeat(199)],
];

/** How each of zod's own messages begins. No refusal may show one. */
export const ZOD_WORDING = /Invalid \w|Too (big|small): |Unrecognized key/;

const ODD_NUMBERS = [0, -1, 1, 2, 0.5, 100, 2 ** 15, 2 ** 31, -(2 ** 31) - 1, 2 ** 48, 8.64e15 + 1, 2 ** 53 - 1, 1e308];

const nested = (depth: number) => Array.from({ length: depth }).reduce((inner) => [inner], []);
const ODD_VALUES = [undefined, null, true, false, [], {}, [null], { length: 1e9 }, { toString: 1 }, nested(1000)];

const pick = (list, choice: number) => list[choice % list.length];

/** Evenly spread, where fast-check would favour the ends. */
const choice = fc.noBias(fc.nat());
const changes = fc.array(fc.tuple(choice, choice, choice), { minLength: 1, maxLength: 3 });

/**
 * Each of these three is an arbitrary function that damages valid input in one to three places, and leaves the
 * original as it was. Input that is nearly right gets much further than noise does.
 */
export const jsonDamage = damageBy(damageJson);
export const textDamage = damageBy(damageText);
export const byteDamage = damageBy(damageBytes);

function damageBy<Input>(damage: (input: Input, where: number, how: number, what: number) => Input) {
  return changes.map((all) =>
    Object.assign((valid: Input): Input => all.reduce((input, change) => damage(input, ...change), valid), {
      [fc.toStringMethod]: () => `${damage.name} ${JSON.stringify(all)}`,
    }),
  );
}

/** It walks down from the top, so that a short field beside a long list is not passed over. */
function damageJson(value, where: number, how: number, what: number, root = value) {
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  if (keys.length === 0 || where % 13 === 12) return replacement(value, how, what, root);
  const key = pick(keys, Math.floor(where / 13));
  const inner = damageJson(value[key], scramble(where), how, what, root);
  return Array.isArray(value) ? value.with(Number(key), inner) : { ...value, [key]: inner };
}

const scramble = (number: number) => (Math.imul(number + 1, 2654435761) >>> 0) >>> 3;

function replacement(value, how: number, what: number, root) {
  const kind = how % 8;
  if (kind === 0) return pick([...ODD_VALUES, ...ODD_NUMBERS, ...ODD_TEXTS], what);
  if (kind === 1) return pick(ODD_VALUES, what);
  if (kind <= 3) return pick([value, ...partsOf(root).filter((part) => typeof part === typeof value)], what);
  if (typeof value === "boolean") return !value;
  if (typeof value === "number") return kind <= 5 ? pick(ODD_NUMBERS, what) : value + (what % 7) - 3;
  if (typeof value === "string") return kind <= 5 ? pick(ODD_TEXTS, what) : damageText(value, how >> 3, how >> 9, what);
  if (!Array.isArray(value)) return { ...value, [pick(ODD_TEXTS, what)]: pick(ODD_VALUES, how >> 3) };
  const at = what % (value.length + 1);
  if (kind === 4) return value.slice(0, at);
  if (kind === 5) return value.toSpliced(at, 1);
  return kind === 6 ? value.toReversed() : [...value, ...value.slice(at - 1)];
}

function partsOf(root): unknown[] {
  const parts = [root];
  for (const part of parts) if (part && typeof part === "object") parts.push(...Object.values(part));
  return parts;
}

function damageText(text: string, where: number, how: number, what: number): string {
  const at = where % (text.length + 1);
  const [before, after] = [text.slice(0, at), text.slice(at)];
  const length = 1 + (what % 8);
  return pick(
    [
      before + pick(ODD_TEXTS, what) + after,
      before + String.fromCharCode(what % 128) + after.slice(1),
      before + after.slice(length),
      before + after.slice(0, length).repeat(2 + (what % 50)) + after,
      before + text.slice(what % (text.length + 1)),
    ],
    how,
  );
}

function damageBytes(bytes: Uint8Array, where: number, how: number, what: number): Uint8Array {
  const at = where % (bytes.length + 1);
  const [before, after] = [bytes.subarray(0, at), bytes.subarray(at)];
  const rest = pick(
    [
      [Uint8Array.of((after[0] ?? 0) ^ (1 << (what % 8))), after.subarray(1)],
      [Uint8Array.of(what), after.subarray(1)],
      [new Uint8Array(4).fill(pick([0, 0x7f, 0xff], what)), after.subarray(4)],
      [Uint8Array.of(what), after],
      [bytes.subarray(what % (bytes.length + 1))],
      [],
    ],
    how,
  );
  return Buffer.concat([before, ...rest]);
}
