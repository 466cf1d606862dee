import { startTransition, useEffect, useState } from "react";

/**
 * A script that is loaded once it is `wanted`. Null until then, and while it cannot be had, so that play goes on.
 * `load` must be the same at each render.
 */
export function useLoaded<Module>(load: () => Promise<Module>, wanted: boolean): Module | null {
  const [loaded, setLoaded] = useState<Module | null>(null);
  useEffect(() => {
    // As a transition, what was waiting for it is not rendered in the task of the tap that wanted it.
    const show = (found: Module): void => startTransition(() => setLoaded(found));
    // Without HTTPS no service worker keeps a copy, so it is fetched while the network is still there.
    if (!wanted && isSecureContext) return;
    // Nor is it asked for in that task, since adding a script to the page is slow.
    const asking = setTimeout(() => load().then(show, () => undefined));
    return () => clearTimeout(asking);
  }, [load, wanted]);
  return loaded;
}
