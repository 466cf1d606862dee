// The tarball, installed outside the checkout, where nothing that it lacks can be found by chance.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { RACE_DEFAULTS } from "@/lib/games/adsumudi/race/rules";
import { STORED_PAGES } from "@/lib/play/list";
import { installIn, npm } from "../support/package";
import { logOf, reckon, startServer } from "../support/reckon";
import { RoomClient } from "../support/room-client";
import { freshFolder, freshPlace } from "./support/databases";

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

/** All that the package may hold. The checkout has backups among its fixtures, which the build would like to take. */
const CONTENTS = [
  /^(LICENSE|README\.md|package\.json)$/,
  /^bin\/reckon\.js$/,
  /^deploy\/(Caddyfile|reckon@\.service)$/,
  /^dist\/(package\.json|sources\.sha256)$/,
  /^dist\/cli\/[\w-]+\.js$/,
  /^dist\/db\/embedded\/[\w-]+\.js$/,
  /^dist\/db\/migrations\/(\d{4}_[\w-]+\.sql|meta\/(\d{4}_snapshot|_journal)\.json)$/,
  /^dist\/messages\/[\w-]+\.json$/,
  /^dist\/public\/(favicon\.ico|icons\/[\w-]+\.(png|svg))$/,
  /^dist\/\.next\/(BUILD_ID|[\w-]+\.json)$/,
  /^dist\/\.next\/(server|static)\/.+\.(js|map|json|css|html|rsc|meta|body|woff2|ts)$/,
  /^dist\/\.next\/static\/chunks\/[\w.-]+\.(js|css)\.br$/,
  /^dist\/\.next\/static\/pages\/[\w/-]+\.html\.br$/,
  /^dist\/(\.next\/)?node_modules\/.+(?<!\.reckon)$/,
];

test("git ignores a backup wherever it is put, but not the fixtures", () => {
  const backups = ["school.reckon", "lib/school.reckon", "tests/fixtures/school.reckon", "today.backup"];
  const paths = [...backups, "tests/fixtures/backups/99.reckon"];
  const ignored = execFileSync("git", ["check-ignore", "--no-index", ...paths], { encoding: "utf8" });
  expect(ignored.trim().split("\n")).toEqual(backups);
});

test("the tarball installs, and serves the whole app from any folder", async () => {
  const [home, cwd, { folder: data }] = [freshFolder(), freshFolder(), await freshPlace("embedded")];
  const tarball = await npm(["pack", "--ignore-scripts", "--silent", "--pack-destination", home], process.cwd());
  const installed = await installIn(home, join(home, tarball.split("\n").at(-1)));
  const copy = { command: join(installed, "bin", "reckon.js"), cwd };
  const files = filesIn(installed);
  // A short path, such as /app, is also an innocent word.
  const builtIn = JSON.stringify(process.cwd());
  expect(files.filter((file) => readFileSync(file).includes(builtIn))).toEqual([]);
  const held = files.map((file) => relative(installed, file).replaceAll(sep, "/"));
  expect(held.filter((path) => !CONTENTS.some((listed) => listed.test(path)))).toEqual([]);
  expect(CONTENTS.filter((listed) => !held.some((path) => listed.test(path)))).toEqual([]);
  expect(held).toContain("deploy/reckon@.service");
  const installedAt = Date.now();

  const server = await startServer(["--data", data], {}, copy);
  onTestFinished(() => server.stop("SIGKILL").then(() => {}));
  const get = (path, headers = {}) => fetch(server.url + path, { headers });

  // The service worker lists every stored script, style, font and icon.
  const worker = await (await get("/serwist/sw.js")).text();
  const stored = [...worker.matchAll(/url"?: ?"(\/[^"]*)"/g)].map(([, path]) => path);
  expect(stored).toEqual(expect.arrayContaining(["/favicon.ico", expect.stringMatching(/\.woff2$/)]));
  for (const path of [
    ...stored,
    ...STORED_PAGES,
    "/ar/cards/17",
    "/cards/17",
    "/daily",
    "/solve?numbers=10,2,13,6,4&target=15",
  ]) {
    const response = await get(path);
    await response.arrayBuffer();
    expect(response.status, path).toBe(200);
  }
  expect(await new RoomClient(server.url).host("adsumudi-race", RACE_DEFAULTS)).toMatch(/^[A-Z]+$/);

  // Anyone with the tarball has this key, so it must not make the server render a stored page again.
  const { previewModeId } = JSON.parse(readFileSync(join(installed, "dist/.next/server/preview-props.json"), "utf8"));
  for (const headers of [
    { "x-prerender-revalidate": previewModeId },
    { cookie: `__prerender_bypass=${previewModeId}` },
  ]) {
    const response = await get("/sumtate", { ...headers, "Accept-Encoding": "gzip" });
    await response.arrayBuffer();
    expect(response.headers.get("x-nextjs-cache")).toBe("HIT");
  }

  writeFileSync(join(cwd, "class.csv"), "Name\nAmara Okafor\n");
  expect((await reckon(["roster", "class.csv"], copy)).stdout).toBe("Amara Okafor\n");
  expect((await reckon(["solve", "3,3,8,8=24"], copy)).stdout).toContain("8 ÷ (3 − 8 ÷ 3)");

  expect(logOf(await server.stop()).filter(({ level }) => level !== "info")).toEqual([]);
  const written = filesIn(installed).filter((file) => statSync(file).mtimeMs > installedAt);
  expect(written, "the server writes nothing in its own folder").toEqual([]);
});
