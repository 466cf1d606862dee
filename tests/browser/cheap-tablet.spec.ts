// What keeps a slow device quick, counted and never timed.
import { expect, test } from "./support/test";

test.use({ serviceWorkers: "block" });

test("a game's fonts, and the words of My facts, wait for no script @laptop", async ({ page }) => {
  await page.route("**/_next/**/*.js", () => undefined);
  const fonts = new Set<string>();
  page.on("request", (request) => request.resourceType() === "font" && fonts.add(request.url()));
  await page.goto("/sumtate", { waitUntil: "commit" });
  await expect.poll(() => fonts.size).toBe(2);
  await page.goto("/facts", { waitUntil: "commit" });
  await expect(page.getByText("Tap any square.")).toBeVisible();
  expect(fonts.size).toBe(2);
});

test("opening a stop does not restyle the map's drawing @laptop", async ({ page, browser }) => {
  await page.goto("/map");
  await expect(page.locator("[aria-current=step] [data-look]")).toBeVisible();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.getByRole("button", { name: "Stop 1:" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const counts = traceEvents
    .filter(({ name }) => name === "UpdateLayoutTree")
    .map(({ args }) => args.elementCount ?? 0);
  expect(Math.max(...counts)).toBeGreaterThan(36);
  expect(Math.max(...counts)).toBeLessThan(500);
});
