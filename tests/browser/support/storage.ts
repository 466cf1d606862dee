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

/** Stores one of a guest's settings, on a page that has already opened the device's database. */
export function storeSetting(page: Page, name: string, value: object) {
  return page.evaluate(
    (setting) =>
      new Promise<void>((resolve) => {
        indexedDB.open("reckon").onsuccess = ({ target }) => {
          const database = (target as IDBOpenDBRequest).result;
          const writing = database.transaction("settings", "readwrite");
          writing.objectStore("settings").put(setting.value, setting.name);
          writing.oncomplete = () => resolve();
          database.close();
        };
      }),
    { name, value },
  );
}

/** Keeps every record from being stored, as a slow device would, until what it gives is called. */
export async function holdRecords(page: Page) {
  const hold = await page.evaluateHandle(
    () =>
      new Promise<{ released: boolean }>((resolve) => {
        indexedDB.open("reckon").onsuccess = ({ target }) => {
          const database = (target as IDBOpenDBRequest).result;
          const records = database.transaction("records", "readwrite").objectStore("records");
          const hold = { released: false };
          // A transaction lasts for as long as it has a request to answer.
          function keepBusy() {
            records.count().onsuccess = () => {
              resolve(hold);
              if (!hold.released) keepBusy();
            };
          }
          keepBusy();
          database.close();
        };
      }),
  );
  return () => hold.evaluate((held) => Object.assign(held, { released: true }));
}
