/** What Next writes into a build: its manifests and its keys. */

import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import type { IncomingHttpHeaders } from "node:http";
import { join } from "node:path";

/**
 * One of the files in which Next describes a build. Next has no call that gives a custom server the build's
 * configuration, or the route and action of a request. The type is the caller's word.
 */
export function readManifest<Manifest>(build: string, name: string): Manifest {
  return JSON.parse(readFileSync(join(build, ".next", `${name}.json`), "utf8"));
}

export function buildIdOf(build: string): string {
  return readFileSync(join(build, ".next/BUILD_ID"), "utf8");
}

interface Action {
  readonly filename: string;
  readonly exportedName: string;
}

/** The build's server actions, by id. */
export function actionsIn(build: string): Map<string, Action> {
  const { node } = readManifest<{ node: Record<string, Action> }>(build, "server/server-reference-manifest");
  return new Map(Object.entries(node));
}

// Next writes two keys into a build, and trusts whoever knows them. Everyone who installs one package has the same
// build, so the preview key is ignored and the key for server actions is replaced.

/** With the preview key, these make Next render a static page again, and store the result. Reckon never asks that. */
const PREVIEW_HEADERS = ["x-prerender-revalidate", "x-next-revalidate-tag-token"];
const PREVIEW_COOKIE = "__prerender_bypass";

export function dropPreviewKey(headers: IncomingHttpHeaders): void {
  for (const name of PREVIEW_HEADERS) delete headers[name];
  if (headers.cookie?.includes(PREVIEW_COOKIE)) headers.cookie = headers.cookie.replaceAll(PREVIEW_COOKIE, "ignored");
}

/** In place of the build's key for what a server action closes over: one that only this database's instances share. */
export function actionKeyFrom(secret: string): string {
  return createHmac("sha256", secret).update("server actions").digest("base64");
}
