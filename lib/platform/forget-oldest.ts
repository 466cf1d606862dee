/** Deletes entries, in the order that they were added, until one is not `isDue`. The rest are not visited. */
export function forgetOldest<Value>(map: Map<unknown, Value>, isDue: (value: Value) => boolean): void {
  for (const [key, value] of map) {
    if (!isDue(value)) return;
    map.delete(key);
  }
}
