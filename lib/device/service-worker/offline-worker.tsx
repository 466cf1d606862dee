"use client";

import { useEffect } from "react";
import { BETWEEN_GAMES } from "./messages";

/** Missing on plain http, and some browsers throw when storage is blocked. Either way, play goes on online. */
function workers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Starts the service worker, from any page. */
export function OfflineWorker(): null {
  useEffect(() => {
    const container = workers();
    if (!container || process.env.NODE_ENV !== "production") return undefined;
    // It fails when the server is away or storage is refused; the next page tries again.
    container.register("/serwist/sw.js", { scope: "/" }).catch(() => undefined);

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

/** Lets a version that is waiting take over, on arrival at this page. Only for a page that never holds a game. */
export function TakeNewVersion(): null {
  useEffect(() => {
    function offer(): void {
      workers()
        ?.getRegistration()
        .then(
          (registration) => registration?.waiting?.postMessage(BETWEEN_GAMES),
          () => undefined,
        );
    }
    offer();
    // The back button can bring the page back without loading it.
    addEventListener("pageshow", offer);
    return () => removeEventListener("pageshow", offer);
  }, []);
  return null;
}
