import type { Page } from "@playwright/test";
import { STORED_PAGES } from "@/lib/play/list";
import { expectAccessible } from "./support/accessibility";
import { faultsInArabic } from "./support/other-language";
import { scanCard } from "./support/pupil";
import { signInAs, takeClass } from "./support/school";
import { expect, test } from "./support/test";

async function choose(page: Page, language: string) {
  await page.waitForLoadState("networkidle");
  await page.locator("header summary").click();
  await page.getByRole("button", { name: language, exact: true }).click();
}

test.describe("in a browser that is set to Spanish", () => {
  test.use({ locale: "es-MX" });

  test("an English address leads to Spanish, until another language is chosen @phone", async ({ page, server }) => {
    await page.goto("/ar/privacy");
    await page.goto("/?from=poster#top", { waitUntil: "commit" });
    await page.waitForURL(`${server.url}/es?from=poster#top`);
    await page.goBack();
    await expect(page).toHaveURL(`${server.url}/ar/privacy`);
    await page.goForward();
    await choose(page, "English");
    await expect(page).toHaveURL(`${server.url}/?from=poster#top`);
    await page.locator("header summary").click();
    await expect(page.getByText("has not been checked by a speaker")).toBeVisible();
    await expectAccessible(page);
  });
});

test("each player has their own language, which follows a pupil to another device @phone", async ({
  page,
  browser,
  server,
}) => {
  const [amara, ben] = takeClass(server).pupils;
  await scanCard(page, amara);
  const told = page.waitForResponse(
    (response) => response.request().postData()?.includes('"language":"ar-arab"') === true,
  );
  await choose(page, "العربية ١٢٣");
  await told;

  await scanCard(page, ben, "/es");
  await expect(page).toHaveURL(`${server.url}/es`);
  await scanCard(page, amara, "/es");
  await expect(page).toHaveURL(`${server.url}/ar-arab`);

  const phone = await browser.newPage();
  await scanCard(phone, amara, server.url);
  await expect(phone).toHaveURL(`${server.url}/ar-arab`);
  await phone.close();
});

test("one print run holds a page for each family, in its own language, whatever the teacher reads @laptop", async ({
  page,
  server,
}) => {
  const { id, teacher } = takeClass(server);
  await signInAs(page, server, teacher);
  await page.goto(`/teach/${id}/print/parents`, { waitUntil: "networkidle" });
  await page.getByText("Each family’s language").click();
  const letters = page.locator("section[lang]");
  await page.getByLabel("Language for Amara").selectOption({ label: "العربية ١٢٣" });
  await expect(letters.nth(0)).toHaveAttribute("dir", "rtl");
  await page.getByLabel("Language for Ben").selectOption({ label: "English" });
  await page.waitForLoadState("networkidle");
  await choose(page, "Español");
  await expect(page).toHaveURL(`${server.url}/es/teach/${id}/print/parents`);
  await expect(letters).toContainText([/٢٠[٠-٩]{2}.*اللعب في البيت/, "Play at home", "Jugar en casa", "Jugar en casa"]);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(4);
});

test.describe("in Arabic with its own digits", () => {
  test.use({ serviceWorkers: "block" });

  test("no page of a guest's has a Latin letter or digit, leaves the language, or scrolls sideways @phone", async ({
    page,
  }) => {
    const starts = [...STORED_PAGES, "/solve?numbers=10,2,13,6,4&target=15", "/me", "/site/schools"];
    const { faults, visited } = await faultsInArabic(page, starts);
    expect(faults).toEqual([]);
    expect(visited).toBeGreaterThan(starts.length);
  });
});
