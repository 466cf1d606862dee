import { answerOf } from "@/lib/games/check-item";
import { CLASS_SEED, checkOf } from "@/lib/learning/checks/forms";
import { SKILLS } from "@/lib/learning/skills/skills";
import { itemWords } from "@/lib/play/learning-words/checks";
import { expectAccessible } from "./support/accessibility";
import { button } from "./support/adsumudi";
import { expectToFit } from "./support/layout";
import { storedForOffline } from "./support/offline";
import { signInAs, takeClass } from "./support/school";
import { expect, test } from "./support/test";

const smaller = { selector: "[data-pad] *", least: 38, where: ({ width }) => width === 320 };
const place = (page, number: number) =>
  expect(page.getByText(new RegExp(`question ${number} of 20`, "i"))).toBeVisible();

test("a class's check is sat offline, across a reload, and its result is what was answered @laptop", async ({
  page,
  context,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_INTERNET_DISCONNECTED/);
  const { id, teacher, pupils } = takeClass(server);
  await signInAs(page, server, teacher);
  await page.goto(`/teach/${id}/assignments/new`, { waitUntil: "networkidle" });
  await page.getByRole("radio", { name: /^A check/ }).check();
  await page.getByRole("radio", { name: "Chosen tables" }).check();
  await button(page, "Set for the class").click();
  await expect(page.getByText("Choose at least one times table.")).toBeVisible();
  await button(page, "7").click();
  await button(page, "Set for the class").click();
  await page.waitForURL("**/assignments");
  const { items } = checkOf({ kind: "tables", tables: [7] }, CLASS_SEED, 0);

  await signInAs(page, server, pupils[0]);
  await page.goto("/");
  await expect(page.getByRole("link", { name: /^Show what you know: The 7 times table 20 questions/ })).toBeVisible();
  await storedForOffline(page);
  await context.setOffline(true);
  await page.goto("/today");
  await button(page, "Choose later").click();
  await button(page, "Start").click();
  await button(page, "I don’t know").dblclick();
  await place(page, 2);
  await expectAccessible(page);
  for (const [at, item] of [...items.entries()].slice(1)) {
    if (at === 10) await page.reload();
    await expect(page.getByRole("heading", { name: `${itemWords(item)} =`, exact: true })).toBeFocused();
    await page.keyboard.type(`${at === 1 ? 1 : answerOf(item)}\n`);
    await (at < 19 ? place(page, at + 2) : expect(page.getByText("That was the last one!")).toBeVisible());
  }
  await context.setOffline(false);
  await page.goto("/practice");
  await page.getByRole("link", { name: /^Show what you know/ }).click();
  await expect(page.getByRole("main")).toContainText("All done!");
  await expect(page.getByRole("main")).not.toContainText(/\d+ of \d+/);

  await signInAs(page, server, teacher);
  await page.goto(`/teach/${id}/assignments`);
  await page.getByRole("link", { name: /^Show what you know/ }).click();
  await page.waitForURL(/assignments\/[\da-f-]{36}/);
  await expect(async () => {
    await page.reload();
    await expect(page.getByRole("heading", { name: "18 right of 20, on average" })).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 10_000 });
  await expect(page.getByText("1 of 4 pupils finished it.")).toBeVisible();
  await expect(page.getByRole("link", { name: `${itemWords(items[1])} 1 gave 1` })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Set it for next term" }).click();
  await button(page, "Set for the class").click();
  await expect(page.getByRole("heading", { name: "Planned" })).toBeVisible();
});

test("each kind of question fits every screen, and a card can be chosen by keyboard @laptop", async ({ page }) => {
  for (const skill of ["order", "decimals"] as const) {
    const practice = checkOf(SKILLS[skill].topic, CLASS_SEED, 0);
    await page.goto(
      `/practice?${new URLSearchParams({ try: JSON.stringify({ title: "", practice, amount: 1, hints: true }) })}`,
    );
    await expect(button(page, "Start")).toBeVisible();
    if (skill === "order") await expectToFit(page, "before a check");
    await button(page, "Start").click();
    await place(page, 1);
    await expectToFit(page, `a check on ${skill}`, { smaller });
  }
  await expect(button(page, "Done")).toBeDisabled();
  for (const key of ["Tab", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.getByRole("radio").nth(1)).toBeChecked();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await place(page, 2);
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);
});
