/** What a running server adds to the log: each request, and whatever a library prints. */
import type { RequestListener } from "node:http";
import { stripVTControlCharacters } from "node:util";
import { causesOf, codeOf } from "@/lib/platform/cannot-start";
import { ENGLISH, splitPath } from "@/lib/platform/language/languages";
import { log } from "@/lib/platform/log";
import { withoutQuotations } from "@/lib/platform/logged-error";
import { actionsIn, readManifest } from "./next-build";

interface Route {
  readonly page: string;
  readonly regex: string;
}
type Routes = Readonly<Record<"staticRoutes" | "dynamicRoutes", readonly Route[]>>;

const IN_A_LANGUAGE = "/[language]";
const ASSETS = "/_next/static";
/** Asked for so often that they would bury the rest. */
const ROUTINE = [ASSETS, "/api/v1/health"];

/**
 * Logs each request as it ends. An address can hold a secret or anything that was typed, so the line has only names
 * from the build: the route's pattern, and the server action's.
 */
export function logRequests(build: string, answer: RequestListener): RequestListener {
  const routeOf = routeFinder(readManifest<Routes>(build, "routes-manifest"));
  const actions = actionsIn(build);

  return (request, response) => {
    const began = performance.now();
    const route = routeOf(request.url?.split("?", 1)[0] ?? "");
    const action = actions.get(String(request.headers["next-action"]))?.exportedName;
    const asked = { method: request.method, route, action };
    response.once("close", () => {
      // There is none if the asker left first.
      const status = response.headersSent ? response.statusCode : undefined;
      const level =
        status && status >= 500 ? "warn" : status && status < 400 && ROUTINE.includes(route) ? "debug" : "info";
      log[level]("Request", { ...asked, status, ms: Math.round(performance.now() - began) });
    });
    answer(request, response);
  };
}

function routeFinder({ staticRoutes, dynamicRoutes }: Routes): (path: string) => string {
  const fixed = new Set(staticRoutes.map(({ page }) => page));
  const patterns = dynamicRoutes
    .filter(({ page }) => page !== `${IN_A_LANGUAGE}/[...unknown]`)
    .map(({ page, regex }) => ({ page, pattern: new RegExp(regex), isPage: page.startsWith(IN_A_LANGUAGE) }));
  return (path) => {
    if (fixed.has(path)) return path;
    if (path.startsWith(ASSETS)) return ASSETS;
    // A page has one name in the log, whatever its language.
    const asBuilt = `/${ENGLISH.id}${splitPath(path).path}`;
    const found = patterns.find(({ pattern, isPage }) => pattern.test(isPage ? asBuilt : path));
    return found ? found.page.replace(IN_A_LANGUAGE, "") || "/" : "other";
  };
}

/** Next says this at every start, of a file that a built app does not have. */
const NOISE = /Running next\.config/;

/**
 * Sends the console to the log. Next and other libraries print there, and they print errors whole, with every value of
 * a failed query. Call it before Next loads, since Next wraps the console that it finds.
 */
export function logConsole(): void {
  const levels = { debug: "debug", log: "info", info: "info", warn: "warn", error: "error" } as const;
  for (const [method, level] of Object.entries(levels)) {
    console[method as keyof typeof levels] = (...printed: unknown[]): void => {
      const words = firstWords(printed);
      const error = printed.find((part) => part instanceof Error);
      if (causesOf(error).some(isEveryday)) return;
      if (error) log.error(words ?? "Unexpected error", error);
      else if (words && !NOISE.test(words)) log[level](words);
    };
  }
}

/** Next prints these as errors, but nothing is wrong, and the request's own line tells of them. */
function isEveryday(error: Error): boolean {
  const isHangUp = codeOf(error) === "ECONNRESET" && error.message === "aborted";
  const isFromOlderTab = error.message.startsWith("Failed to find Server Action");
  return isHangUp || isFromOlderTab;
}

/** The first string that was printed, less Next's symbol for its level. Later arguments may hold someone's data. */
function firstWords(printed: readonly unknown[]): string | undefined {
  return printed
    .filter((part) => typeof part === "string")
    .map((text) => withoutQuotations(stripVTControlCharacters(text).replace(/^[\s⨯⚠✓○]+/, "")))
    .find((text) => text !== "");
}
