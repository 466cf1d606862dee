import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reckon } from "../support/reckon";
import { freshFolder } from "./support/databases";

test("a folder that holds something else is refused, and left as it was", async () => {
  const folder = freshFolder();
  writeFileSync(join(folder, "index.html"), "The school's own page");
  expect(await reckon(["site", folder])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("holds index.html"),
  });
  expect(await reckon(["site", join(folder, "index.html")])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is a file"),
  });
  expect(readdirSync(folder)).toEqual(["index.html"]);
});

test("a source that is not a web address is refused", async () => {
  const ending = await reckon(["site", freshFolder(), "--source", "javascript:alert(1)"]);
  expect(ending).toMatchObject({ status: 1, stderr: expect.stringContaining("https://") });
});

test("a released site's own files are replaced, and no others", async () => {
  const folder = freshFolder();
  cpSync("tests/fixtures/site/list-1.json", join(folder, "reckon-site.json"));
  mkdirSync(join(folder, "_next/static/chunks"), { recursive: true });
  const files = ["_next/static/chunks/earlier.js", "CNAME"].map((file) => join(folder, file));
  for (const file of files) writeFileSync(file, "");
  expect(await reckon(["site", folder])).toMatchObject({ status: 0, stderr: "" });
  expect([...files, join(folder, "ar/solve/index.html")].map(existsSync)).toEqual([false, true, true]);
});

test("a list that names a file outside the folder is refused", async () => {
  const outer = freshFolder();
  mkdirSync(join(outer, "site"));
  writeFileSync(join(outer, "kept"), "");
  writeFileSync(join(outer, "site/reckon-site.json"), JSON.stringify({ format: 1, files: ["/../kept"] }));
  expect(await reckon(["site", join(outer, "site")])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cannot be read"),
  });
  expect(existsSync(join(outer, "kept"))).toBe(true);
});
