import { readFileSync } from "node:fs";
import { soloRecord } from "../support/play";
import { expectAccessible } from "./support/accessibility";
import { signInAs, takeClass } from "./support/school";
import { expect, test } from "./support/test";

test("a teacher watches play arrive, reads a finding, sorts the class and exports it @laptop", async ({
  page,
  server,
}) => {
  const { id, teacher, pupils } = takeClass(server);
  await signInAs(page, server, teacher);
  await page.goto(`/teach/${id}`);
  await expect(page.getByRole("heading", { name: "Nobody has played yet" })).toBeVisible();
  await page.getByRole("link", { name: "Live", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Nobody is playing now" })).toBeVisible();

  const records = [Array(3).fill({ size: 3 }), Array(4).fill({ skip: true })].flatMap((cards, at) =>
    cards.map((card) => ({ record: soloRecord(card), seats: [{ seat: 0, token: pupils[at].token }] })),
  );
  await page.request.post("/api/v1/sync", { data: { sentAt: Date.now(), records } });
  await expect(page.getByRole("list", { name: "May be stuck" })).toContainText("Ben C.", { timeout: 10_000 });
  await expect(page.getByRole("list", { name: "Playing now" })).toContainText("Amara O.");
  await expectAccessible(page);

  await page.getByRole("link", { name: "This week" }).click();
  const table = page.getByRole("table", { name: "Pupils" });
  await expect(table.getByRole("row", { name: "Amara O." })).toContainText("Medium");
  await expect(table.getByRole("row", { name: "Total" })).toHaveAccessibleName("Total 7 0 4 0 0 0");
  await table.getByRole("link", { name: "Skips" }).click();
  await expect(table.getByRole("columnheader", { name: "Skips" })).toHaveAttribute("aria-sort", "descending");
  await expect(table.getByRole("rowheader").first()).toHaveText("Ben C.");
  await expectAccessible(page);

  const [opener, format] = [page.locator("summary", { hasText: "Download" }), page.getByLabel("Kind of file")];
  await opener.click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(format).toBeHidden();
  async function download(name, kind?) {
    await opener.click();
    if (kind) await format.selectOption(kind);
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
    return file;
  }
  expect((await download("Every attempt")).suggestedFilename()).toMatch(/^reckon-maple-attempts-.+\.xlsx$/);
  const file = await download("This table", "CSV");
  expect(file.suggestedFilename()).toMatch(/^reckon-maple-pupils-.+\.csv$/);
  expect(readFileSync(await file.path(), "utf8")).toMatch(/^\uFEFF"Given name".*"Ben","Carter",,,4,0,0,4,/s);

  const finding = page.getByRole("listitem").filter({ hasText: "1 pupil skips many cards" });
  await finding.getByRole("link", { name: "See their moves" }).click();
  await expect(page.getByRole("heading", { name: "Ben Carter" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Replay" })).toHaveCount(4);
  await expect(page.getByRole("link", { name: "Set practice" })).toHaveAttribute("href", new RegExp(pupils[1].id));
  await expectAccessible(page);
});

test("days that span two years fit a small phone, in each language @phone", async ({ page, server }) => {
  const { id, teacher, pupils } = takeClass(server);
  await signInAs(page, server, teacher);
  await page.setViewportSize({ width: 320, height: 568 });
  for (const language of ["", "/es", "/ar-arab"]) {
    for (const report of ["", "/skills", `/pupils/${pupils[0].id}`]) {
      await page.goto(`${language}/teach/${id}${report}?from=2025-12-26&to=2026-01-01&game=match-and-mix`);
      await expect(page.locator("summary", { hasText: /2025|٢٠٢٥/ })).toBeVisible();
      await page.evaluate(() => document.fonts.ready);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(320);
    }
  }
});
