import type { Page } from "@playwright/test";
import { CAST, FAMILY_NAME } from "@/lib/teaching/demo/cast";
import { expectAccessible } from "./support/accessibility";
import { expectOneScreen } from "./support/one-screen";
import { faultsInArabic } from "./support/other-language";
import { signInAs, takeClass } from "./support/school";
import { expect, test } from "./support/test";

/** Goes through a class's pages by their own links, from This week. */
async function visitEveryScreen(page: Page) {
  const link = (name) => page.getByRole("main").getByRole("link", { name }).first();
  const button = (name) => page.getByRole("button", { name }).first();
  const list = (name) => page.getByRole("list", { name, exact: true });
  const heading = (name) => page.getByRole("heading", { name }).first();
  async function open(tabs: "Class" | "Views", name: string) {
    const tab = page.getByRole("navigation", { name: tabs }).getByRole("link", { name });
    await tab.click();
    await expect(tab).toHaveAttribute("aria-current", "page");
  }

  const tabs = page.getByRole("navigation", { name: "Class" }).getByRole("link");
  await expect(tabs).toHaveText(["This week", "Skills", "Assignments", "Pupils", "Live", "Print", "Settings"]);
  const groups = page.getByRole("region", { name: "Focus groups" });
  const thirdPupil = page.getByRole("table", { name: "Pupils" }).getByRole("row").nth(3);
  await expectOneScreen(page, "This week", { inSight: [list("Findings"), groups, thirdPupil], runsOn: true });
  await link("See their moves").click();
  await expectOneScreen(page, "a finding", { inSight: [heading("What to try"), link("Set practice"), list("Pupils")] });

  await open("Class", "Skills");
  await expectOneScreen(page, "Skills", { inSight: [list("What to teach next"), list("The whole class")] });
  await expectAccessible(page);
  await list("What to teach next").getByRole("link").first().click();
  const neediest = list("Every pupil").getByRole("link").first();
  await expectOneScreen(page, "one skill", { inSight: [neediest, link(/^Set practice/)], runsOn: true });
  await open("Views", "By pupil");
  await expectOneScreen(page, "skills by pupil", { inSight: [link(/^Set practice for/)], runsOn: true });
  await open("Views", "Facts");
  await expectOneScreen(page, "the facts", { inSight: [page.getByRole("table", { name: "Times tables" })] });
  await open("Views", "On the path");
  await expectOneScreen(page, "the path", { inSight: [link("Set today’s session")] });
  await open("Views", "In the games");
  await expectOneScreen(page, "the games", { inSight: [heading("Ways and sums")] });

  for (const stage of [/Finished/, /Under way/]) {
    await open("Class", "Assignments");
    await groups.getByRole("link", { name: stage }).click();
    await expectOneScreen(page, `a group: ${stage.source}`, { inSight: [link("Teach this")] });
  }
  await open("Class", "Assignments");
  await expectOneScreen(page, "Assignments", { inSight: [groups, page.getByRole("heading", { level: 3 }).first()] });

  await open("Class", "Pupils");
  await expectOneScreen(page, "Pupils", { inSight: [list("Pupils"), link("Add pupils"), link("Print sign-in cards")] });
  await link("Progress of Ben Demo").click();
  await expectOneScreen(page, "a pupil", { inSight: [heading("Ben Demo"), link(/^Set practice/)] });
  await open("Class", "Pupils");
  await link("Add pupils").click();
  await expectOneScreen(page, "adding pupils", { inSight: [page.getByLabel("Paste your class list")] });
  await open("Class", "Live");
  await expectOneScreen(page, "Live", { inSight: [page.getByText(/of 28 playing/)] });
  await page.getByRole("link", { name: "Start a class game" }).click();
  await page.getByRole("radio", { name: "At tables" }).check();
  await expectOneScreen(page, "a class game", { inSight: [button("Zoë"), button("Deal the tables")] });
  await open("Class", "Print");
  await expectOneScreen(page, "Print", { inSight: [page.getByRole("heading", { level: 3 }).last()] });
  await open("Class", "Settings");
  await expectOneScreen(page, "Settings", { inSight: [button("Save"), button("End the year")] });

  // On the smallest phone, the arrow alone brings the first tab back into sight.
  await page.setViewportSize({ width: 320, height: 568 });
  const back = page.getByRole("navigation", { name: "Class" }).locator("button").first();
  await expect(async () => {
    await back.click();
    await expect(tabs.first()).toBeInViewport({ ratio: 0.99, timeout: 200 });
  }).toPass();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Your classes" }).click();
  await expectOneScreen(page, "every class", { inSight: [list("Your classes")] });
}

test("a teacher leaves a demo class half made, finishes it, finds each answer on one screen and removes it @laptop", async ({
  page,
  server,
}) => {
  // It makes the demo, and then goes through every page of a class twice.
  test.setTimeout(600_000);
  const button = (name: string) => page.getByRole("button", { name });
  await signInAs(page, server, takeClass(server).teacher);
  await page.goto("/teach");
  await button("Try a demo class").click();
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("aria-valuenow", "0", { timeout: 30_000 });

  await page.goto("/teach");
  await expect(button("Try a demo class")).toBeHidden();
  await page.getByRole("link", { name: /28 simulated pupils/ }).click();
  const strip = page.getByRole("complementary", { name: "Demo class" });
  await expect(strip).toContainText("simulated");
  await expectAccessible(page);
  await button("Finish making it").click();
  await expect(button("Finish making it")).toBeHidden({ timeout: 120_000 });
  await expect(page.getByText(/[23] pupils take the smaller digit from the larger/)).toBeAttached();

  const thisWeek = page.url();
  await visitEveryScreen(page);
  const names = ["Maple", FAMILY_NAME, ...CAST.map(({ name }) => name).sort((a, b) => b.length - a.length)];
  const isWanted = (link) => link.includes(new URL(thisWeek).pathname);
  const inArabic = await faultsInArabic(page, [new URL(thisWeek).pathname, "/teach", "/teach/compare"], {
    names,
    isWanted,
  });
  expect(inArabic.faults).toEqual([]);
  expect(inArabic.visited).toBeGreaterThan(25);
  await page.goto(`${thisWeek}/findings/smaller-from-larger`);
  await expect(page.getByText(/\d+\s−\s\d+ given as \d+/).first()).toBeVisible();
  await strip.getByRole("button", { name: "Remove the demo" }).click();
  await expect(button("Try a demo class")).toBeVisible();
  await expect(page.getByRole("link", { name: /Demo class/ })).toBeHidden();
});
