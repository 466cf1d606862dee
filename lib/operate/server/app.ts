import type { RequestListener } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import type Next from "next";
import { inLanguage } from "#reader";
import { splitPath } from "@/lib/platform/language/languages";
import { lendResponse } from "@/lib/platform/outlet";
import { addressesOf } from "./listen";
import { logConsole } from "./logging";
import { moveEntrance } from "./move-entrance";
import { actionKeyFrom, dropPreviewKey, readManifest } from "./next-build";

const ROOM_STREAM = /^\/api\/v1\/rooms\/[^/]+\/stream\b/;

export interface AppOptions {
  /** The folder of the built app. */
  readonly build: string;
  readonly hostname: string;
  readonly port: number;
  /** The database's. */
  readonly secret: string;
}

/**
 * Loads the built app. Next's own server.js cannot be used: it says "ready" before the database is, answers a taken
 * port with a stack trace, and leaves no time to close the database. The teachers' thread is sent no moves, and
 * loads each page's code only when it is first asked for.
 */
export async function loadApp(
  { build, hostname, port, secret }: AppOptions,
  { forTeachers = false } = {},
): Promise<RequestListener> {
  const { config } = readManifest<{ config: { experimental: object } }>(build, "required-server-files");
  Object.assign(config.experimental, { preloadEntriesOnStart: !forTeachers });
  Object.assign(process.env, {
    NODE_ENV: "production",
    // As server.js does. Without its configuration to hand, Next looks for a compiler that the build leaves out.
    __NEXT_PRIVATE_STANDALONE_CONFIG: JSON.stringify(config),
    // As `next start` does. Next passes an action that reaches the wrong page on to itself, and behind a proxy would
    // otherwise try HTTPS.
    __NEXT_PRIVATE_ORIGIN: addressesOf(hostname, port)[0],
    NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: actionKeyFrom(secret),
  });
  logConsole();
  const next: typeof Next = createRequire(join(build, "package.json"))("next");
  const app = next({ dir: build, hostname, port });
  await app.prepare();
  const handle = app.getRequestHandler();
  const moves = forTeachers ? null : moveEntrance(build);
  return (request, response) => {
    dropPreviewKey(request.headers);
    if (request.method === "GET" && ROOM_STREAM.test(request.url ?? "")) lendResponse(request, response);
    const { language } = splitPath(request.url ?? "");
    void inLanguage(language, () => (moves?.takes(request) ? moves.answer : handle)(request, response));
  };
}
