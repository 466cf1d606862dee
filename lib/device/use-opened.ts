import { useEffect, useState } from "react";

/** Opens something from the device's storage once the page is in a browser. `open` must be the same at each render. */
export function useOpened<Opened>(open: () => Promise<Opened>): Opened | null {
  const [opened, setOpened] = useState<Opened | null>(null);
  useEffect(() => {
    // Deferred, so that an effect that is run twice still opens only one game.
    const timer = setTimeout(() => void open().then(setOpened));
    return () => clearTimeout(timer);
  }, [open]);
  return opened;
}
