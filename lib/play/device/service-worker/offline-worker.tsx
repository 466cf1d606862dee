"use client";

import { useEffect } from "react";
import { isRoomAddress } from "@/lib/platform/room-address";
import { hasServer, SITE_WORKER } from "@/lib/platform/site";
import { BETWEEN_GAMES, CLAIM_PAGE, TAKING_OVER } from "./messages";

const HANDOVER_MS = 2000;

/** Missing on plain http, and some browsers throw when storage is blocked. Either way, play goes on online. */
function workers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Starts the service worker, from any page but a room's: a class fetching every game at once would hold up its moves. */
export function OfflineWorker(): null {
  useEffect(() => {
    const container = workers();
    if (!container || process.env.NODE_ENV !== "production") return undefined;
    if (!isRoomAddress(location.pathname)) {
      // It fails when the server is away or storage is refused; the next page tries again.
      container.register(hasServer() ? "/serwist/sw.js" : SITE_WORKER, { scope: "/" }).catch(() => undefined);
    }
    // A worker misses a page that is loading just as it starts, which offline could then fetch no more scripts.
    void container.ready.then(({ active }) => container.controller ?? active?.postMessage(CLAIM_PAGE));

    // The first worker claims a page of its own version. Any later one has deleted this page's scripts.
    let controlled = container.controller !== null;
    function reloadIfStale(): void {
      if (controlled) location.reload();
      controlled = true;
    }
    container.addEventListener("controllerchange", reloadIfStale);
    return () => container.removeEventListener("controllerchange", reloadIfStale);
  }, []);
  return null;
}

/**
 * If a request wakes the old worker just as it is being stopped, Chromium puts the handover off until the next page
 * loads, which would be a game. So that page is this one again, but only once.
 */
function reloadIfHandoverStalls(signal: AbortSignal): void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type === "reload") return;
  function hear({ data }: MessageEvent): void {
    if (data !== TAKING_OVER) return;
    const timer = setTimeout(() => location.reload(), HANDOVER_MS);
    addEventListener("pagehide", () => clearTimeout(timer), { signal });
  }
  workers()?.addEventListener("message", hear, { signal });
}

/** Looks for a new version on arrival at this page, and lets it take over. Only for a page that never holds a game. */
export function TakeNewVersion(): null {
  useEffect(() => {
    const left = new AbortController();
    const { signal } = left;
    async function look(): Promise<void> {
      const registration = await workers()?.getRegistration();
      if (!registration?.active) return;
      const offer = (): void => {
        if (!signal.aborted) registration.waiting?.postMessage(BETWEEN_GAMES);
      };
      offer();
      // A browser looks by itself only when a page loads, and an installed app can stay open for weeks.
      await registration.update();
      registration.installing?.addEventListener("statechange", offer, { signal });
      offer();
    }
    // It fails when the server is away; the next arrival tries again.
    const arrive = (): void => void look().catch(() => undefined);
    reloadIfHandoverStalls(signal);
    arrive();
    // The back button can bring the page back without loading it.
    addEventListener("pageshow", arrive, { signal });
    return () => left.abort();
  }, []);
  return null;
}
