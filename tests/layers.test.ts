import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FAMILIES } from "@/lib/games/list";
import { type Import, importsIn, readSources, waysFrom } from "@/scripts/steps/imports.js";
import { ROOT } from "@/scripts/steps/run.js";

/** A layer imports only from the rows above its own. Two that share a row do not import each other. */
const ORDER = [
  ["lib/math"],
  ["lib/games"],
  ["lib/learning"],
  ["lib/platform"],
  ["db", "lib/ui"],
  ["lib/people"],
  ["lib/play"],
  ["lib/teaching"],
  ["lib/operate"],
  ["app"],
];

/** The pure layers, and the only packages that each may import. The linter keeps clocks and chance out of them. */
const PURE = { "lib/math": [], "lib/games": ["zod"], "lib/learning": ["zod"] };

const MOST_IMPORTERS_OF_GAMES = 20;

const layerOf = (path) => ORDER.flat().find((layer) => path.startsWith(`${layer}/`));
const rowOf = (path) => ORDER.findIndex((row) => row.includes(layerOf(path)));
/** A file at the top of a layer counts as a folder of its own. */
const folderOf = (path) => path.split("/", layerOf(path).split("/").length + 1).join("/");
const gameOf = (path) => FAMILIES.find((game) => path.includes(`/${game}/`));
const named = ({ from, to }) => `${from} → ${to}`;

function upward(imports: Import[]) {
  return imports.filter(({ from, to }) => layerOf(to) !== layerOf(from) && rowOf(to) >= rowOf(from)).map(named);
}

/** The imports that lie on a circle. The folders of `app` are addresses, and not parts. */
function circular(imports: Import[]) {
  const steps = imports
    .filter(({ from, to }) => layerOf(from) === layerOf(to) && layerOf(from) !== "app")
    .map((each) => ({ from: folderOf(each.from), to: folderOf(each.to), name: named(each) }))
    .filter(({ from, to }) => from !== to);
  const reached = new Map([...new Set(steps.map(({ to }) => to))].map((to) => [to, waysFrom([to], steps)]));
  return steps.filter(({ from, to }) => reached.get(to).has(from)).map(({ name }) => name);
}

function impure(imports: Import[]) {
  return imports
    .filter(({ from, to, isPackage }) => isPackage && PURE[layerOf(from)]?.includes(to) === false)
    .map(named);
}

function importersOfGames(imports: Import[]) {
  return [
    ...new Set(imports.filter(({ from, to }) => gameOf(to) && gameOf(to) !== gameOf(from)).map(({ from }) => from)),
  ];
}

describe("the source", () => {
  const imports = importsIn(readSources());

  test("lib holds the layers and nothing else", () => {
    const found = readdirSync(join(ROOT, "lib")).filter((name) => !name.startsWith("."));
    const listed = ORDER.flat().filter((layer) => layer.startsWith("lib/"));
    expect(found.map((name) => `lib/${name}`).sort()).toEqual(listed.sort());
  });

  test("no layer imports from a later one, or from the one beside it", () => expect(upward(imports)).toEqual([]));

  test("the folders of a layer form no circle", () => expect(circular(imports)).toEqual([]));

  test("the pure layers import no framework, database or module of Node", () => expect(impure(imports)).toEqual([]));

  test("few files outside a game's own folders import it", () => {
    const importers = importersOfGames(imports);
    expect(importers.length, importers.join("\n")).toBeLessThanOrEqual(MOST_IMPORTERS_OF_GAMES);
  });
});

describe("the checks", () => {
  test.each([
    [upward, "lib/ui/a.ts", 'import { b } from "@/app/page";'],
    [upward, "lib/ui/a.ts", 'export { b } from "../../app/page";'],
    [upward, "lib/ui/a.ts", 'import "@/db/open";'],
    [upward, "db/a.ts", 'import type {\n  B,\n  C,\n} from "@/lib/ui/button";'],
    [upward, "lib/math/a.ts", 'const b = await import("../games/random");'],
    [upward, "lib/games/chess/a.ts", 'new Worker(new URL("../../play/worker.ts", import.meta.url));'],
    [impure, "lib/math/a.ts", 'import { z } from "zod";'],
    ...Object.keys(PURE).flatMap((layer) =>
      ["react", "next/server", "drizzle-orm", "node:crypto"].map((name) => [
        impure,
        `${layer}/a.ts`,
        `import "${name}";`,
      ]),
    ),
    [importersOfGames, "lib/play/a.ts", 'import type { B } from "@/lib/games/sumtate/rules";'],
    [importersOfGames, "lib/play/adsumudi/a.ts", 'import { b } from "../sumtate/board";'],
  ])("%o finds that %s has %j", (check, path, text) => {
    expect(check(importsIn({ [path]: text }))).toHaveLength(1);
  });

  test("a circle is found through types and a file at the top of a layer, without what only leads to it", () => {
    const sources = {
      "lib/play/rooms/a.ts": 'import "../list";',
      "lib/play/list.ts": 'import "./device/b";',
      "lib/play/device/c.ts": 'import type { D } from "../rooms/d";',
      "lib/play/home/e.ts": 'import "../list";',
    };
    expect(circular(importsIn(sources))).toHaveLength(3);
  });
});
