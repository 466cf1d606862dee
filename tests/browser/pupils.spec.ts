import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { button, solveByTapping, turnArithmeticOff } from "./support/adsumudi";
import { storedForOffline } from "./support/offline";
import { scanCard, tapIn, tapPictures } from "./support/pupil";
import { signInAs, takeClass } from "./support/school";
import { storedRows } from "./support/storage";
import { expect, test } from "./support/test";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const names = (page: Page) => page.getByRole("list", { name: "Names" }).getByRole("button");

test("pupils share a tablet, and a change made offline hides the last and ends their sign-in @phone", async ({
  page,
  context,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 400/);
  const { code, pupils } = takeClass(server);
  const [amara, ben] = pupils;
  await page.goto("/");
  await link(page, "Sign in").click();
  await page.getByLabel("Class code").fill("AAAAAA");
  await button(page, "Find my class").click();
  await expect(page.getByText("No class has that code")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Class code").fill(code.toLowerCase());
  await button(page, "Find my class").click();
  await expect(names(page)).toHaveText(["Amara", "Ben", "Chloe", "Dev"]);
  await tapIn(page, amara);

  await link(page, "Change player").click();
  await link(page, "Someone else").click();
  await tapIn(page, ben);
  await storedForOffline(page);
  const otherTab = await context.newPage();
  await otherTab.goto("/me");
  await expect(otherTab.locator("body")).toContainText("Ben");

  await server.kill();
  await link(page, "Change player").click();
  await expect(names(page)).toHaveText(["Amara", "Ben"]);
  await button(page, "Amara").click();
  await tapPictures(page, [...amara.pictures].reverse());
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("not your pictures");
  await expectAccessible(page);
  await tapPictures(page, amara.pictures);
  await expect(link(page, "Amara")).toBeVisible();
  await expect(otherTab.locator("body")).not.toContainText("Ben");
  await page.goBack();
  await expect(link(page, "Amara")).toBeVisible();

  await server.start();
  await otherTab.goto("/me");
  await expect(otherTab.locator("body")).not.toContainText("Ben");
  const asked = page.waitForResponse("**/sign-in/standing");
  await page.goto("/adsumudi/solo");
  await asked;
  await page.getByRole("button", { name: /^Options/ }).click();
  await expect(page.getByRole("switch", { name: "I do the arithmetic" })).toBeChecked();
});

test("on plain http, cards sign pupils in, and each seat at a table is its own pupil's @laptop", async ({
  page,
  server,
}) => {
  const origin = server.url.replace(/127\.0\.0\.1|localhost/, "school.test");
  const [amara, ben] = takeClass(server).pupils;
  await scanCard(page, ben, origin);
  await scanCard(page, amara, origin);
  const { entries } = await (await page.context().newCDPSession(page)).send("Page.getNavigationHistory");
  expect(entries.filter(({ url }) => url.includes("#"))).toEqual([]);

  await page.goto(`${origin}/match-and-mix`);
  await page.getByRole("button", { name: /^Options/ }).click();
  await expect(page.getByRole("combobox", { name: "Seat A" }).locator(":checked")).toHaveText("Amara");
  await page.getByRole("combobox", { name: "Seat B" }).selectOption({ label: "Ben" });
  await tapPictures(page, ben.pictures);
  await expect(page.getByRole("combobox", { name: "Seat B" }).locator(":checked")).toHaveText("Ben");
  await button(page, "Add a player").click();
  await page.getByRole("combobox", { name: "Seat C" }).selectOption({ label: "Guest" });
  await button(page, "Start the game").click();
  await expect(button(page, "Start the game")).toBeHidden();
  await page.reload();
  for (const name of ["Amara", "Ben", "Player C"]) await expect(page.locator("body")).toContainText(name);
  expect((await storedRows(page, "records")).map(({ owners }) => owners)).toEqual([
    [amara.id, null],
    [amara.id, ben.id, null],
  ]);
});

test("someone who is forgotten leaves the device once their work has been sent @laptop", async ({ page, server }) => {
  const [amara] = takeClass(server).pupils;
  await scanCard(page, amara);
  await storedForOffline(page);
  await server.kill();
  await page.goto("/adsumudi/solo");
  await turnArithmeticOff(page);
  await solveByTapping(page);
  await expect(button(page, "Next card")).toBeVisible();
  await page.goto("/who");
  await button(page, "Forget someone").click();
  await button(page, "Forget Amara").click();
  await expect(link(page, "Sign in")).toBeVisible();
  expect(await storedRows(page, "records")).toMatchObject([{ owners: [amara.id], waiting: 1 }]);
  expect(JSON.stringify(await storedRows(page, "profiles"))).not.toContain("Amara");

  await server.start();
  await expect(async () => {
    await page.reload();
    await expect.poll(() => storedRows(page, "profiles"), { timeout: 1500 }).toEqual([]);
  }).toPass({ timeout: 20_000 });
  expect(await storedRows(page, "records")).toEqual([]);
});

test("a reset signs a pupil out of their device when it reconnects, and their work still arrives @laptop", async ({
  page,
  browser,
  server,
}) => {
  const { id, teacher, pupils } = takeClass(server);
  const tablet = await (await browser.newContext()).newPage();
  await scanCard(tablet, pupils[0]);
  await storedForOffline(tablet);
  await tablet.context().setOffline(true);
  await tablet.goto("/adsumudi/solo?numbers=2,3&target=5");
  await button(tablet, "Type it").click();
  await tablet.getByLabel("Your answer").fill("2 + 3");
  await tablet.keyboard.press("Enter");
  await link(tablet, "Home").click();

  await signInAs(page, server, teacher);
  await page.goto(`/teach/${id}/pupils`, { waitUntil: "networkidle" });
  for (const name of ["More for Amara Okafor", "Reset pictures or card", "Reset and sign out"])
    await button(page, name).click();
  await expect(page.getByText("Print Amara a new card").first()).toBeVisible();
  await expect(link(tablet, "Amara")).toBeVisible();

  await tablet.context().setOffline(false);
  await expect(link(tablet, "Sign in")).toBeVisible();
  await expect
    .poll(async () => (await page.request.get(`/teach/pupils/${pupils[0].id}/export`)).text())
    .toContain("2 + 3");
  await tablet.context().close();
});

test("a pupil can sign in where the browser's storage is blocked @phone", async ({ page, server }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    indexedDB.open = refuse;
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
  });
  await page.goto(`/sign-in/card#${takeClass(server).pupils[0].cardSecret}`);
  await expect(page).toHaveURL("/");
  await page.goto("/me");
  await expect(page.locator("body")).toContainText("Amara");
});
