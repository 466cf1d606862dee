/** A promise that waits until `release` is called. Node 20 has no `Promise.withResolvers`. */
export function latch(): { released: Promise<void>; release: () => void } {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  return { released, release };
}
