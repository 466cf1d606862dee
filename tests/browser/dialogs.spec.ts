// A dialog holds taps, keys and screen readers alike, whether it opens as a popover or as a true modal.
import { button } from "./support/adsumudi";
import { inLobby, test } from "./support/room";
import { expect } from "./support/test";

const isModal = (dialog) => dialog.evaluate((element) => element.matches(":modal"));
const holdsFocus = (dialog) => dialog.evaluate((element) => element.contains(document.activeElement));

/** The names that Chromium itself gives to a screen reader. Playwright's own reckoning overlooks a modal. */
async function heard(page): Promise<string[]> {
  const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
  return nodes.flatMap(({ ignored, name }) => (ignored ? [] : (name?.value ?? [])));
}

async function askForAnother(page) {
  await page.goto("/show?sum=42-17");
  await expect(button(page, "Next")).toBeEnabled();
  const next = await button(page, "Next").elementHandle();
  await button(page, "Another sum").click();
  await expect(page.getByRole("dialog").getByRole("textbox").first()).toBeFocused();
  return { dialog: page.getByRole("dialog"), next };
}

for (const isOld of [false, true]) {
  test.describe(isOld ? "in a browser with no popovers" : "as a popover", () => {
    test.beforeEach(async ({ page }) => {
      if (!isOld) return;
      await page.addInitScript(() => {
        delete window.CloseWatcher;
        for (const name of ["popover", "showPopover"]) delete HTMLElement.prototype[name];
      });
    });

    test("the page behind cannot be heard, focused or tapped, until it closes @phone", async ({ page }) => {
      const { dialog, next } = await askForAnother(page);
      expect(await isModal(dialog)).toBe(isOld);
      expect(await heard(page)).toContain("7 × 8");
      expect(await heard(page)).not.toContain("Next");
      await next.evaluate((element) => element.focus());
      await expect(dialog.getByRole("textbox").first()).toBeFocused();

      // The way home is under this spot.
      await page.mouse.click(24, 24);
      await expect(dialog).toBeHidden();
      await expect(button(page, "Another sum")).toBeFocused();
      expect(await heard(page)).toContain("Next");
    });

    test("Escape closes it, before and after Tab has made it modal @laptop", async ({ page }) => {
      const { dialog } = await askForAnother(page);
      await page.keyboard.press("Escape");
      await expect(dialog).toBeHidden();
      await expect(button(page, "Another sum")).toBeFocused();

      await page.keyboard.press("Enter");
      await expect(dialog.getByRole("textbox").first()).toBeFocused();
      await page.keyboard.type("9+9");
      await page.keyboard.press("Tab");
      await page.keyboard.type("17");
      await expect(dialog.getByRole("textbox").first()).toHaveValue("9+9");
      await expect(dialog.getByRole("textbox").last()).toHaveValue("17");
      expect(await isModal(dialog)).toBe(true);
      await page.keyboard.press("Escape");
      await expect(dialog).toBeHidden();
      await expect(button(page, "Another sum")).toBeFocused();
      expect(await heard(page)).toContain("Next");
    });

    test("a question lies over the dialog that asked it, and closes alone @phone", async ({ page }) => {
      await page.goto("/join");
      await page.getByRole("button", { name: "Sumtate" }).click();
      await inLobby(page);
      await button(page, "Start the game").click();
      await page.getByRole("button", { name: /^Room/ }).click();
      const [room, question] = [page.getByRole("dialog").first(), page.getByRole("dialog").nth(1)];
      const end = room.getByRole("button", { name: /^End/ }).first();
      await end.click();
      await expect(question).toBeVisible();
      expect(await holdsFocus(question)).toBe(true);
      expect(await heard(page)).not.toContain("This game");

      await page.keyboard.press("Escape");
      await expect(question).toBeHidden();
      await expect(end).toBeFocused();
      expect(await heard(page)).toContain("This game");
      await page.keyboard.press("Escape");
      await expect(room).toBeHidden();
    });
  });
}

test("a dialog keeps its place, and does not rise again, as Tab makes it modal @phone", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.setViewportSize({ width: 600, height: 320 });
  const { dialog } = await askForAnother(page);
  const sheet = dialog.locator("> div");
  await sheet.evaluate(async (element) => {
    await Promise.all(element.getAnimations().map(({ finished }) => finished));
    element.scrollTop = 20;
    element.addEventListener("animationstart", () => element.setAttribute("data-rose", ""));
  });
  await page.keyboard.press("Tab");
  expect(await isModal(dialog)).toBe(true);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await sheet.evaluate((element) => [element.scrollTop, "rose" in element.dataset])).toEqual([20, false]);
});

test("a pause puts a board's dialog away and stills its keys, and both come back after @laptop", async ({
  page,
  rooms,
}) => {
  const host = await rooms.host("adsumudi-collaborative");
  await page.goto(`/room/${host.code}`);
  await inLobby(page);
  await host.order({ type: "start" });
  await button(page, "Type it").click();
  await page.keyboard.type("12");

  await host.order({ type: "pause" });
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
  await page.keyboard.press("3");
  await page.keyboard.press("Tab");
  await button(page, "Rules").click();
  await button(page, "Close").click();
  await host.order({ type: "resume" });
  await expect(page.getByLabel("Your answer")).toBeFocused();
  await expect(page.getByLabel("Your answer")).toHaveValue("12");
});
