import fc from "fast-check";
import { expect, test } from "vitest";
import { changeBetween, withChange } from "./changes";

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

test.each([
  ["nothing", { a: [{ b: 1 }] }, { a: [{ b: 1 }], c: undefined }, undefined],
  ["a value within", { a: { b: 1, c: 2 } }, { a: { b: null, c: 2 } }, { a: { b: null } }],
  ["a field that comes, and one that goes", { a: 1 }, { b: { c: 2 } }, { b: [{ c: 2 }], a: [] }],
  ["an item of a list", [{ a: 1 }, { a: 2 }], [{ a: 1 }, { a: 3 }], { 1: { a: 3 } }],
  ["an item that is added", [{ a: 1 }], [{ a: 1 }, { a: 2 }], [1, 0, [{ a: 2 }]]],
  ["an item that goes from the middle", [1, 2, 3, 4], [1, 3, 4], [1, 1, []]],
  ["a list in place of an object", { 0: 1 }, [1], [[1]]],
])("a change holds only %s", (_, before, after, change) =>
  expect(changeBetween(before, after)).toBe(JSON.stringify(change) ?? ""),
);

test("any value can be made from any other, which is left as it was", () => {
  // With so few names and values, two of these have much in common.
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, "", false),
      fc.array(tie("value"), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom("a", "0", "length"), fc.option(tie("value"), { nil: undefined })),
    ),
  }));
  fc.assert(
    fc.property(value, value, (before, after) => {
      const held = overTheWire({ value: before });
      const change = changeBetween({ value: before }, { value: after }) || "{}";
      expect(withChange(held, JSON.parse(change))).toStrictEqual(overTheWire({ value: after }));
      expect(held).toStrictEqual(overTheWire({ value: before }));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("what has not changed keeps its identity", () => {
  const before = { kept: { a: 1 }, list: [{ a: 1 }] };
  const after = withChange(before, { list: [1, 0, [2]] });
  expect(after.kept).toBe(before.kept);
  expect(after.list[0]).toBe(before.list[0]);
});
