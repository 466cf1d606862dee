// The package `server-only` throws wherever Next has not compiled it, and the command, the tests and the benchmarks
// import the same modules as the server does. So this follows the imports instead, and needs no file to be marked.
import { isBuiltin } from "node:module";
import { expect, test } from "vitest";
import { hasDirective, importsIn, readSources, type Sources, waysFrom } from "@/scripts/steps/imports.js";

/** With Node's own modules, what must never reach a browser. Whatever imports one of them cannot either. */
const SERVER_ONLY = [
  /^db\//,
  /^lib\/operate\//,
  /^lib\/platform\/language\/(reader|page-being-drawn)\.ts$/,
  /^lib\/platform\/(log|secrets|settings)\.ts$/,
  /^(drizzle-orm|postgres|@electric-sql\/pglite|pino|next-auth|next\/headers|next\/server)(\/|$)/,
];

/** Each way from a client component, a Web Worker or the service worker to something that is the server's. */
function leaks(sources: Sources) {
  const starts = Object.keys(sources).filter(
    (path) => hasDirective(sources[path], "use client") || path.endsWith("/worker.ts"),
  );
  const isServers = (path) => isBuiltin(path) || SERVER_ONLY.some((pattern) => pattern.test(path));
  // Of a file of server actions, a browser gets only their ids.
  const steps = importsIn(sources).filter(
    ({ from, typesOnly }) => !typesOnly && !isServers(from) && !hasDirective(sources[from], "use server"),
  );
  return [...waysFrom(starts, steps)].filter(([end]) => isServers(end)).map(([, way]) => way.join(" → "));
}

const sources = readSources();

test("nothing that is the server's reaches a browser", () => expect(leaks(sources)).toEqual([]));

test.each([
  ["lib/ui/button.tsx", "@/db/secret", "db/secret.ts"],
  ["lib/ui/button.tsx", "@/lib/platform/settings", "lib/platform/settings.ts"],
  ["lib/games/random.ts", "node:crypto", "node:crypto"],
  ["lib/play/device/service-worker/worker.ts", "postgres", "postgres"],
])("it is noticed if %s imports %s", (path, added, end) => {
  const changed = { ...sources, [path]: `import "${added}";\n${sources[path]}` };
  expect(leaks(changed).join("\n")).toContain(`${path} → ${end}`);
});
