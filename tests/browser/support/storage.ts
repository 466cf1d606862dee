import type { Page } from "@playwright/test";

/** All that one store of the device's database holds. */
export function storedRows(page: Page, store: string) {
  return page.evaluate(
    (name) =>
      new Promise<{ id: string; owners: unknown[] }[]>((resolve) => {
        indexedDB.open("reckon").onsuccess = ({ target }) => {
          const database = (target as IDBOpenDBRequest).result;
          const rows = database.transaction(name).objectStore(name).getAll();
          rows.onsuccess = () => resolve(rows.result);
          database.close();
        };
      }),
    store,
  );
}
