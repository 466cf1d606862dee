export function presentAddress(): string {
  return location.pathname + location.search + location.hash;
}

/** Loads a page in this one's place, so Back does not return to it. `replace` alone would only scroll to a fragment. */
export function openAfresh(address: string): void {
  if (address === presentAddress()) location.reload();
  else location.replace(address);
}
