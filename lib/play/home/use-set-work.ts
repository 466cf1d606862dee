import { useEffect } from "react";
import { withWords } from "@/lib/platform/language/words";
import {
  checkAssigned,
  type Delivery,
  doubtDelivery,
  lastDelivery,
  loadAssignments,
  type StoredAssignment,
} from "@/lib/play/device/assignments";
import { useWatched } from "@/lib/play/device/outbox/watch";

const CHECK_EVERY_MS = 30_000;

interface SetWork {
  readonly delivery: Delivery;
  readonly all: readonly StoredAssignment[];
}

const NOT_LOADED: SetWork = { delivery: "checking", all: [] };

/** The player's assignments. The server's titles are English, so each is worded afresh from its work. */
export async function loadTitledWork(): Promise<StoredAssignment[]> {
  const all = await loadAssignments().catch(() => []);
  if (all.length === 0) return all;
  const titles = await withWords(import("@/lib/play/work-title")).catch(() => null);
  return titles ? all.map((stored) => ({ ...stored, assigned: titles.retitled(stored.assigned) })) : all;
}

/** The delivery is read first, so that it never vouches for a list that is older than itself. */
async function loadSetWork(): Promise<SetWork> {
  return { delivery: lastDelivery(), all: await loadTitledWork() };
}

/** The player's assignments, and whether they are all that there are. The server is asked while the page is in sight. */
export function useSetWork(): SetWork {
  useEffect(() => {
    const check = (): void => (document.hidden ? doubtDelivery() : void checkAssigned());
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("visibilitychange", check, { signal });
    addEventListener("offline", check, { signal });
    const timer = setInterval(check, CHECK_EVERY_MS);
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, []);
  return useWatched(loadSetWork) ?? NOT_LOADED;
}
