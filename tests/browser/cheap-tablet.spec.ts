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
