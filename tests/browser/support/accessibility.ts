import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

declare const window: Window & { axe: typeof axe };

/** Fails if axe finds anything on the page as it stands, in the light theme or the dark. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"] as const) {
    // Without motion, no colour is caught half way through a change.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const faults = await page.evaluate(async () => {
      const { violations } = await window.axe.run({ rules: { "target-size": { enabled: true } } });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
    });
    expect(faults, `axe on ${page.url()} in the ${colorScheme} theme`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null });
}
