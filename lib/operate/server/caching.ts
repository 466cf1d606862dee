/**
 * Next lets a proxy keep what the build stored for a year. But a stored page keeps its address from one build to the next,
 * and an old copy asks for scripts that have gone. An old service worker would keep devices from hearing of a new version.
 */
import type { RequestListener } from "node:http";
import { pathIn, splitPath } from "@/lib/platform/language/languages";
import { buildIdOf, readManifest } from "./next-build";

/** What the build stored is asked for again at each use, unless its query is this build's id, as that of words is. */
export function limitCaching(build: string, answer: RequestListener): RequestListener {
  const { routes } = readManifest<{ routes: object }>(build, "prerender-manifest");
  const stored = new Set(Object.keys(routes).flatMap((route) => [route, pathIn(splitPath(route).language, route)]));
  const id = buildIdOf(build);
  return (request, response) => {
    const [path = "", query] = request.url?.split("?", 2) ?? [];
    if (stored.has(path)) {
      response.setHeader("Cache-Control", query === id ? "public, max-age=31536000, immutable" : "no-cache");
    }
    answer(request, response);
  };
}
