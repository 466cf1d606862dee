"use client";

import { useEffect } from "react";
import { splitPath } from "@/lib/platform/language/languages";
import { withWords } from "@/lib/platform/language/words";
import { hasServer } from "@/lib/platform/site";
import { openAfresh, presentAddress } from "@/lib/play/device/address";
import { pathForPlayer } from "@/lib/play/device/language";
import { followSupport } from "@/lib/play/device/page-support";
import { playingId, renewPlayingCookie, storedPlayingId } from "@/lib/play/device/playing";
import { listProfiles } from "@/lib/play/device/profiles";

/** A server that comes back fires no event, so a page in sight asks this often, in milliseconds. */
const REFRESH_EVERY = 60_000;

/** These pages are never reloaded for an ended sign-in: that would lose what is being typed, or a card's secret. */
const SIGNING_IN = /^\/(sign-in|sign-up|recover)\b/;

/** Where only guests have played there is nobody to ask about, so the script for it is not loaded. */
async function refreshAnyProfiles(): Promise<boolean> {
  return hasServer() && (await listProfiles()).length > 0 && (await withWords(import("./refresh"))).refreshProfiles();
}

/** Keeps any page to the person who is playing: it starts afresh when another tab, or the server, changes that. */
export function FollowPlayer(): null {
  useEffect(() => {
    const shownTo = playingId();
    renewPlayingCookie();
    void followSupport(shownTo);

    function startAfreshIfChanged(): void {
      if (storedPlayingId() === shownTo) return;
      document.documentElement.hidden = true;
      openAfresh(pathForPlayer(presentAddress()));
    }

    async function refresh(): Promise<void> {
      if (document.hidden || SIGNING_IN.test(splitPath(location.pathname).path)) return;
      // Where storage is blocked there is nobody to ask about.
      if (await refreshAnyProfiles().catch(() => false)) startAfreshIfChanged();
    }

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("storage", startAfreshIfChanged, { signal });
    // The back button can bring a page back without loading it.
    addEventListener("pageshow", startAfreshIfChanged, { signal });
    addEventListener("online", refresh, { signal });
    document.addEventListener("visibilitychange", refresh, { signal });
    const timer = setInterval(refresh, REFRESH_EVERY);
    void refresh();
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, []);
  return null;
}
