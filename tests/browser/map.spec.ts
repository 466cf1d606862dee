import { featOf } from "@/lib/learning/path/progress";
import { STOPS } from "@/lib/learning/path/stops";
import { STOP_TITLES } from "@/lib/play/learning-words/path";
import { STOP_IDEAS } from "@/lib/play/learning-words/stop-notes";
import { expectAccessible } from "./support/accessibility";
import { expectToFit, SCREENS } from "./support/layout";
import { storedForOffline } from "./support/offline";
import { storeSetting } from "./support/storage";
import { expect, test } from "./support/test";

const stopButton = (page, { number }) => page.getByRole("button", { name: `Stop ${number}:` });

test("a guest's map opens offline where they are, and any stop can be played @laptop", async ({ page, context }) => {
  const [present, later] = [STOPS[13], STOPS[30]];
  await page.goto("/");
  await storedForOffline(page);
  await context.setOffline(true);
  await storeSetting(page, "monsters", { found: STOPS.slice(0, 13).map(({ id }) => featOf.finished(id)) });
  await page.reload();
  await expect(page.getByRole("region", { name: "Today" })).toContainText(
    `Stop 14 · Array Woods${STOP_TITLES[present.id]}`,
  );
  await page.getByRole("link", { name: "My map" }).click();

  await expect(page.getByRole("img", { name: "13 of 36 stops finished" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Finished" })).toHaveCount(13);
  await expect(stopButton(page, present)).toHaveAccessibleName(/You are here/);
  await expect(stopButton(page, present)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await expectToFit(page, "the map");
  await page.setViewportSize(SCREENS[0]);
  await expect(stopButton(page, present), "turning the device keeps the place").toBeInViewport({ ratio: 1 });

  await stopButton(page, present).focus();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("dialog")).toContainText(STOP_IDEAS[STOPS[14].id]);
  await expectAccessible(page);
  await expectToFit(page, "a stop");
  await page.keyboard.press("Escape");

  await stopButton(page, later).click();
  const visit = `/today?stop=${later.id}`;
  await expect(page.getByRole("link", { name: "Do its lesson" })).toHaveAttribute("href", `${visit}&lesson`);
  await page.getByRole("link", { name: "Show that you know it" }).click();
  await expect(page).toHaveURL(visit);
});
