// Every way into the built server, from the build's own manifests.
import { existsSync, readFileSync } from "node:fs";

const manifest = (name: string) => JSON.parse(readFileSync(`dist/.next/${name}.json`, "utf8"));
/** By file. The pages of every language are one page, and are asked for in English. */
const ADDRESSES: Record<string, string> = Object.fromEntries(
  Object.entries<string>(manifest("app-path-routes-manifest")).map(([file, address]) => [
    file,
    address.replace(/^\/\[language\]\/?/, "/"),
  ]),
);

/** By the folder of its file and its name. An action that no page uses is not built, and cannot be called. */
export const ACTIONS = new Map(
  Object.entries(manifest("server/server-reference-manifest").node).map(([id, { filename, exportedName, workers }]) => [
    `${filename.replace(/^app\/\[language\]\/|(actions)?\.tsx?$/g, "").replace(/([^/])$/, "$1/")}${exportedName}`,
    { id, address: ADDRESSES[Object.keys(workers)[0].replace(/^app/, "")] },
  ]),
);

function methodsOf(file: string): string[] {
  // What has no such file is made by Next from a file of metadata.
  if (!existsSync(file)) return ["GET"];
  const code = readFileSync(file, "utf8").replace(/\/\*.*?\*\/|^\s*\/\/[^\n]*/gms, "");
  return [...new Set(code.match(/\b(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b/g))];
}

export const ENTRANCES = [
  ...[...ACTIONS.keys()].map((name) => `action ${name}`),
  ...Object.entries(ADDRESSES)
    .filter(([file]) => !file.startsWith("/_"))
    .flatMap(([file, address]) =>
      file.endsWith("/page")
        ? [`page ${address}`]
        : methodsOf(`app${file}.ts`).map((method) => `route ${method} ${address}`),
    ),
];
