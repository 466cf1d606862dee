/// <reference lib="webworker" />
import {
  type HandlerWillRespondCallbackParam,
  type PrecacheEntry,
  type RouteHandlerCallbackOptions,
  Serwist,
} from "serwist";
import { ENGLISH, splitPath } from "@/lib/platform/language/languages";
import { BETWEEN_GAMES, CLAIM_PAGE, TAKING_OVER } from "./messages";
import { dropOldVersions, getStored, MANIFEST, storeLanguage, storeLanguagesInUse } from "./page-store";
import { standInFor } from "./stored-pages";

declare const self: ServiceWorkerGlobalScope & { readonly __SW_MANIFEST: (PrecacheEntry | string)[] | undefined };

/** What a proxy answers when the server behind it is down. */
const GATEWAY_FAILURES = [502, 503, 504];

// Scripts, styles, fonts and icons. No answer to a page's own request is kept, so nothing of a signed-in person's is.
const serwist = new Serwist({
  precacheEntries: self.__SW_MANIFEST,
  precacheOptions: {
    fetchOptions: { credentials: "omit" },
    ignoreURLParametersMatching: [/./],
    cleanupOutdatedCaches: true,
    plugins: [{ handlerWillRespond: keepWorkerAddress }],
  },
  clientsClaim: true,
  disableDevLogs: true,
});

/**
 * A Web Worker takes its address from the response, and Turbopack's workers read which scripts to load from that
 * address's fragment. A stored response has lost it; a new one has no address, and so leaves the request's.
 */
function keepWorkerAddress({ request, response }: HandlerWillRespondCallbackParam): Response {
  return request.destination === "worker" ? new Response(response.body, response) : response;
}

async function pageFor({ event, request, url }: RouteHandlerCallbackOptions): Promise<Response> {
  const { language, path } = splitPath(url.pathname);
  // It fails when the server is away or has moved on; the next page tries again.
  event.waitUntil(storeLanguage(language).catch(() => undefined));
  const stored = await getStored(language, path);
  if (stored) return stored;

  const { page, patience } = standInFor(path);
  const answer = fetch(request);
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, patience));
  const response = await Promise.race([answer.catch(() => undefined), silence]);
  if (response && !GATEWAY_FAILURES.includes(response.status)) return response;
  // A language that was chosen with no connection is not here yet, and a game in English is better than none.
  return (
    (await getStored(ENGLISH, path)) ?? (await getStored(language, page)) ?? (await getStored(ENGLISH, page)) ?? answer
  );
}

/** Two languages may share a catalogue, so any of them may hold its words. */
async function wordsOrManifest({ request }: RouteHandlerCallbackOptions): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** Taking over deletes the old version's scripts, so it must wait while any other tab might need them. */
async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.length > 1) return;
  tabs[0]?.postMessage(TAKING_OVER);
  await self.skipWaiting();
}

serwist.registerCapture(
  ({ request, url }) => request.mode === "navigate" && !url.pathname.startsWith("/api/"),
  pageFor,
);
serwist.registerCapture(
  ({ url }) => url.pathname.startsWith("/words/") || url.pathname.endsWith(MANIFEST),
  wordsOrManifest,
);

self.addEventListener("install", (event) => event.waitUntil(serwist.handleInstall(event).then(storeLanguagesInUse)));
self.addEventListener("activate", (event) => event.waitUntil(serwist.handleActivate(event).then(dropOldVersions)));
self.addEventListener("fetch", serwist.handleFetch);
self.addEventListener("message", (event) => {
  if (event.data === BETWEEN_GAMES) event.waitUntil(takeOverIfAlone());
  if (event.data === CLAIM_PAGE) event.waitUntil(self.clients.claim());
});
