/**
 * Moves are most of a busy server's requests, and Next took a fifth of each one's time to find its page. So a move is
 * handed straight to that page's entrypoint, as a host's adapter would ("Invoking Entrypoints" in Next's docs). It is
 * still a server action, with all of an action's checks. What Next's router does besides routing is done here, except
 * compressing: most answers are a few bytes.
 */
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { splitPath } from "@/lib/platform/language/languages";
import { log } from "@/lib/platform/log";
import { REFUSALS, refuse } from "./bad-requests";
import { actionsIn, readManifest } from "./next-build";

interface Entrypoint {
  handler(request: IncomingMessage, response: ServerResponse, context: object): Promise<void>;
}

interface HeaderRule {
  readonly regex: string;
  readonly headers: readonly { readonly key: string; readonly value: string }[];
}

export interface MoveEntrance {
  /** Whatever it does not take goes through Next's router, a move to any other address included. */
  takes(request: IncomingMessage): boolean;
  answer(request: IncomingMessage, response: ServerResponse): Promise<void>;
}

const ROOM_ACTIONS = "app/[language]/room/actions.ts";
const ROOM_PAGE = "./.next/server/app/[language]/room/[code]/page.js";
const ROOM_PATH = /^\/room\/[A-Za-z0-9]+$/;

/** Call it once Next has been prepared. */
export function moveEntrance(build: string): MoveEntrance {
  const require = createRequire(join(build, "package.json"));
  const router: { filterInternalHeaders(headers: IncomingHttpHeaders): void } =
    require("next/dist/server/lib/server-ipc/utils");
  const [moveId] =
    [...actionsIn(build)].find(([, action]) => action.filename === ROOM_ACTIONS && action.exportedName === "move") ??
    [];
  if (!moveId) throw new Error(`The build has no move in ${ROOM_ACTIONS}.`);
  const configured = readManifest<{ headers: readonly HeaderRule[] }>(build, "routes-manifest")
    .headers.filter(({ regex }) => new RegExp(regex).test("/room/CODE"))
    .flatMap(({ headers }) => headers);
  let page: Entrypoint | undefined;

  return {
    takes: ({ method, url = "", headers }) =>
      method === "POST" && headers["next-action"] === moveId && ROOM_PATH.test(splitPath(url).path),
    async answer(request, response) {
      const { language, path } = splitPath(request.url ?? "");
      request.url = `/${language.id}${path}`;
      router.filterInternalHeaders(request.headers);
      for (const { key, value } of configured) response.setHeader(key, value);
      try {
        page ??= (await require(ROOM_PAGE)) as Entrypoint;
        await page.handler(request, response, { requestMeta: { relativeProjectDir: "." } });
      } catch (error) {
        log.error("A move could not be answered", error);
        if (response.headersSent) response.destroy();
        else refuse(request, response, REFUSALS.failed);
      }
    },
  };
}
