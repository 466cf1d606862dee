import { homedir } from "node:os";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { placeFrom } from "./place";

test.each([
  [
    "DATABASE_URL wins over any folder",
    { DATABASE_URL: "postgres://db", RECKON_DATA: "a" },
    "b",
    { url: "postgres://db" },
  ],
  ["the flag wins over RECKON_DATA", { RECKON_DATA: "a" }, "b", { folder: resolve("b") }],
  ["an empty DATABASE_URL counts as none", { DATABASE_URL: "", RECKON_DATA: "a" }, undefined, { folder: resolve("a") }],
])("%s", (_, env, flag, place) => {
  expect(placeFrom(env, flag)).toEqual(place);
});

test("with no settings, the folder is the user's own", () => {
  expect(placeFrom({})).toEqual({ folder: expect.stringContaining(homedir()) });
});
