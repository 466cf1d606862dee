import { startTransition, useEffect, useState } from "react";

/**
 * A script that is loaded once it is `wanted`. Null until then, and while it cannot be had, so that play goes on.
 * `load` must be the same at each render.
 */
export function useLoaded<Module>(load: () => Promise<Module>, wanted: boolean): Module | null {
  const [loaded, setLoaded] = useState<Module | null>(null);
  useEffect(() => {
    // Without HTTPS no service worker keeps a copy, so it is fetched while the network is still there.
    if (!wanted && isSecureContext) return;
    // Adding a script to the page is slow, and so is drawing what waited for it. The timer and the transition keep
    // both out of the task of the tap that wanted it.
    const show = (found: Module): void => startTransition(() => setLoaded(found));
    const asking = setTimeout(() => load().then(show, () => undefined));
    return () => clearTimeout(asking);
  }, [load, wanted]);
  return loaded;
}
