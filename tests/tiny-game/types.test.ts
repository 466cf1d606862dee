import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scriptOf } from "../../scripts/steps/run.js";
import { freshFolder } from "../database/support/databases";
import { LISTS, withDoubles } from "./lists.js";

test("the type checker names each list that lacks the game, and is content once all three have it", () => {
  const copy = freshFolder();
  for (const path of ["lib", "db", "app", "messages", "tests/tiny-game/doubles", "package.json", "tsconfig.json"])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");

  function errorsWith(lists: string[], include: string[]) {
    for (const list of lists)
      writeFileSync(join(copy, list), withDoubles(list, readFileSync(join(ROOT, list), "utf8")));
    writeFileSync(join(copy, "listed.json"), JSON.stringify({ extends: "./tsconfig.json", include }));
    const args = [scriptOf("typescript", "tsc"), "-p", "listed.json", "--pretty", "false", "--incremental", "false"];
    const { status, stdout } = spawnSync(process.execPath, args, { cwd: copy, encoding: "utf8" });
    return { status, lines: stdout.split("\n").filter(Boolean) };
  }

  const [rules, ...others] = Object.keys(LISTS);
  expect(errorsWith([rules], others).lines).toEqual(
    others.map((list) => expect.stringMatching(`^${list}.*Property '"?doubles"?' is missing`)),
  );
  expect(errorsWith(others, ["lib"])).toEqual({ status: 0, lines: [] });
});
