import type { Page } from "@playwright/test";

/** Waits until the service worker has stored the app and is in charge of this page. */
export async function storedForOffline(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}
