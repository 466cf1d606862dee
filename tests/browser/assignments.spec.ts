import { DAY_MS } from "@/lib/math/time";
import { daysAfter } from "@/lib/platform/days";
import { expectAccessible } from "./support/accessibility";
import { button } from "./support/adsumudi";
import { openResults, standingsOn } from "./support/assignments";
import { storedForOffline } from "./support/offline";
import { signInAs, takeClass } from "./support/school";
import { expect, test } from "./support/test";

test("a teacher types cards for one pupil, is told of a bad line, and sets, stops and deletes the work @phone", async ({
  page,
  server,
}) => {
  const maple = takeClass(server);
  await signInAs(page, server, maple.teacher);
  await page.goto(`/teach/${maple.id}/assignments`);
  await page.getByRole("link", { name: "Set work" }).click();
  await page.waitForLoadState("networkidle");

  await page.getByRole("combobox", { name: "Which cards" }).selectOption("Cards that I type in");
  await page.getByLabel("Your cards").fill("10 2 13 6 4 = 15\n2 3 = 7");
  await page.getByRole("radio", { name: "Some pupils" }).check();
  await button(page, "Ben C.").click();
  await page.getByRole("switch", { name: "Every week" }).click();
  await button(page, "Set for 1 pupil").click();
  await expect(page.getByRole("form").getByRole("alert")).toHaveText("Line 2: 7 cannot be made from 2 and 3.");
  await expectAccessible(page);
  await page.getByLabel("Your cards").fill("10 2 13 6 4 = 15\n2 3 = 6");
  await button(page, "Set for 1 pupil").click();

  const title = "Adsumudi: your teacher’s cards";
  await expect(page.getByRole("region", { name: title })).toContainText("Not received: Ben C.");
  await expectAccessible(page);
  await openResults(page, title);
  const work = page.getByRole("main");
  await expect(work).toContainText("1 pupil · 2 cards · Their own level · Hints on · Every week");
  expect(await standingsOn(page)).toEqual(["Ben C.: Not received"]);
  await expect(work).toContainText("1 has not received it");
  await expectAccessible(page);
  await button(page, "Stop").click();
  await button(page, "Stop it").click();
  await expect(work).toContainText("Stopped");
  await button(page, "Delete").click();
  await button(page, "Delete it").click();
  await expect(page.getByRole("heading", { name: "No work has been set" })).toBeVisible();
});

test("a teacher plans two weeks for two classes and changes one, and an offline tablet shows each on its day @laptop", async ({
  page,
  server,
}) => {
  const maple = takeClass(server);
  await signInAs(page, server, maple.teacher);
  await page.goto("/teach", { waitUntil: "networkidle" });
  await button(page, "New class").click();
  await page.getByLabel("Class name").fill("Oak");
  await button(page, "Make the class").click();
  await page.waitForURL(/\/teach\/.+/);
  const oak = new URL(page.url()).pathname.split("/")[2];

  await page.goto(`/teach/assignments/new?classes=${maple.id},${oak}`, { waitUntil: "networkidle" });
  const today = await page.getByLabel("Starts").inputValue();
  await page.getByLabel("Starts").fill(daysAfter(today, 3));
  await button(page, "Set and plan the next").dblclick();
  await expect(page.getByLabel("Starts")).toHaveValue(daysAfter(today, 10));
  await expectAccessible(page);
  await page.getByRole("radio", { name: /^Sumtate/ }).check();
  await button(page, "Set for 2 classes").click();
  await page.waitForURL("**/teach");
  for (const id of [oak, maple.id]) {
    await page.goto(`/teach/${id}/assignments`, { waitUntil: "networkidle" });
    await expect(page.getByRole("link", { name: /Change or delete/ })).toHaveText([/^Adsumudi/, /^Sumtate/]);
  }
  await openResults(page, "Adsumudi");
  await page.getByLabel(/^How many/).fill("4");
  await expectAccessible(page);
  await button(page, "Save the changes").click();
  await expect(page.getByRole("region", { name: "Adsumudi" })).toContainText("4 cards");

  await signInAs(page, server, maple.pupils[0]);
  await page.goto("/practice");
  await expect(page.getByRole("heading", { name: "Nothing to do just now" })).toBeVisible();
  await storedForOffline(page);
  await server.kill();
  for (const [days, shown] of [
    [4, [/^Adsumudi 0 of 4/]],
    [11, [/^Adsumudi/, /^Sumtate/]],
    [18, [/^Sumtate/]],
  ]) {
    await page.clock.setSystemTime(Date.now() + days * DAY_MS);
    await page.reload();
    await expect(page.getByRole("listitem").getByRole("link")).toHaveText(shown);
  }
  await server.start();
});
