import { startTransition, useEffect, useState } from "react";

/** `played`: there is more to send from this tab. `synced`: the server has answered, or another tab has been busy. */
type Change = "played" | "synced";

const watchers = new Set<(change: Change) => void>();
let otherTabs: BroadcastChannel | undefined;

function channel(): BroadcastChannel {
  if (!otherTabs) {
    otherTabs = new BroadcastChannel("reckon:outbox");
    otherTabs.onmessage = () => tell("synced");
  }
  return otherTabs;
}

function tell(change: Change): void {
  for (const watcher of watchers) watcher(change);
}

export function announce(change: Change): void {
  tell(change);
  channel().postMessage(null);
}

export function watchOutbox(watcher: (change: Change) => void): () => void {
  channel();
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/**
 * Reads from storage again whenever the outbox changes, or the page comes back into sight.
 * `read` must be the same at each render.
 */
export function useWatched<Value>(read: () => Promise<Value>): Value | null {
  const [value, setValue] = useState<Value | null>(null);
  useEffect(() => {
    // Each move brings a reading. As a transition, it is rendered in slices, and gives way to the next tap.
    const show = (found: Value | null): void => startTransition(() => setValue(found));
    const refresh = (): void => void read().then(show, () => show(null));
    refresh();
    const refreshIfSeen = (): void => (document.hidden ? undefined : refresh());
    document.addEventListener("visibilitychange", refreshIfSeen);
    const unwatch = watchOutbox(refresh);
    return () => {
      document.removeEventListener("visibilitychange", refreshIfSeen);
      unwatch();
    };
  }, [read]);
  return value;
}
