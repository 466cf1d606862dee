import { expect, test } from "vitest";
import { z } from "zod";
import { readInput, requireInput } from "./read-input";

const lay = z.object({ type: z.literal("lay"), x: z.int() });
const tagged = z.discriminatedUnion("type", [lay, z.object({ type: z.literal("skip") })]);
const either = z.union([z.object({ type: z.literal("call"), at: z.int() }), tagged]);

test.each([
  [z.int(), undefined, "“a” is missing."],
  [z.int(), "1", "“a” must be a number."],
  [z.int(), 1.5, "“a” must be a whole number."],
  [z.int().max(5000), 5001, "“a” must be at most 5,000."],
  [z.number().positive(), 0, "“a” must be over 0."],
  [z.string().min(1), "", "“a” must have at least 1 character."],
  [z.array(z.int()).length(3), [1], "“a” must have exactly 3 items."],
  [z.array(z.boolean()), [true, null], "“a.1” must be true or false."],
  [z.enum(["easy", "medium", "hard"]), "soft", "“a” must be easy, medium or hard."],
  [z.guid(), "x", "“a” has the wrong length, or characters that do not belong in it."],
  [z.strictObject({}), { b: 1 }, "“a” cannot have “b” in it."],
  [tagged, { type: "hop" }, "“a.type” must be lay or skip."],
  [either, { type: "lay" }, "“a.x” is missing."],
  [either, { type: "hop" }, "“a” is not one that Reckon knows."],
  [z.int().refine((n) => n > 1), 1, "“a” has a value that is not allowed."],
  [z.int("Type a number."), "x", "“a” is wrong. Type a number."],
])("refusal %#", (schema, a, message) => {
  expect(() => requireInput(z.object({ a: schema }), { a }, "The body")).toThrow(
    expect.objectContaining({ code: "bad-input", message }),
  );
});

test("an action's refusal has a schema's own sentence alone, and the field beside it", () => {
  const schema = z.object({ name: z.string().min(1, "Type a name.") });
  expect(readInput(schema, { name: "" })).toMatchObject({ ok: false, message: "Type a name.", field: "name" });
  expect(readInput(schema, {})).toMatchObject({ message: "“name” is missing.", field: "name" });
  expect(readInput(schema, 7)).toMatchObject({ message: "What was sent must be an object.", field: "" });
});
