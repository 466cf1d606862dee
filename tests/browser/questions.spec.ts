import { expectAccessible } from "./support/accessibility";
import { button } from "./support/adsumudi";
import { openResults } from "./support/assignments";
import { expectToFit } from "./support/layout";
import { storedForOffline } from "./support/offline";
import { signInAs, takeClass } from "./support/school";
import { expect, test } from "./support/test";

const asked = (page) => page.getByRole("heading", { name: /=$/ });
const picture = (page) => page.getByRole("dialog");
const dots = (page, done: number) => page.getByRole("img", { name: new RegExp(`^${done} of \\d+ done$`) });

async function answerOnScreen(page): Promise<number> {
  const [left, sign, right] = (await asked(page).innerText()).split(" ");
  return { "+": +left + +right, "−": left - right, "×": left * right, "÷": left / right }[sign];
}

async function enter(within, number: number) {
  for (const digit of `${number}`) await button(within, digit).click();
  await button(within, "Done").click();
}

test("a guest's run goes on offline and after a reload, with a picture for a miss @phone", async ({ page, server }) => {
  await page.goto("/questions?facts=7*8");
  await storedForOffline(page);
  await server.kill();
  await expectAccessible(page);
  await expectToFit(page, "Questions", {
    smaller: { selector: "[data-pad] *", least: 38, where: ({ width }) => width === 320 },
  });
  await enter(page, await answerOnScreen(page));
  await expect(dots(page, 1)).toBeVisible();
  const second = await answerOnScreen(page);

  await page.reload();
  await expect(dots(page, 1)).toBeVisible();
  await enter(page, second + 1);
  await enter(picture(page), second);
  await expect(dots(page, 2)).toBeVisible();
  const third = await answerOnScreen(page);
  await button(page, "Show me").click();
  await enter(picture(page), third);

  await expect(page.getByRole("main")).toContainText(
    "You got 1 right all by yourself. You put a slip right. You worked through one with its picture.",
  );
  await expectAccessible(page);
  await expectToFit(page, "Questions, the end");
  await button(page, "More questions").click();
  await expect(dots(page, 0)).toBeVisible();
});

test("a teacher sets a fact, and sees a pupil's mistake linked to its picture @laptop", async ({ page, server }) => {
  const maple = takeClass(server);
  const [pupil] = maple.pupils;
  await signInAs(page, server, maple.teacher);
  await page.goto(`/teach/${maple.id}/assignments/new?pupils=${pupil.id}`, { waitUntil: "networkidle" });
  for (const name of [/^Questions/, "Chosen facts"]) await page.getByRole("radio", { name }).check();
  await page.getByLabel("Facts to choose from").selectOption("The 7 table");
  await button(page, "7 × 8").click();
  await page.getByLabel(/^How many/).fill("1");
  await expectAccessible(page);
  await button(page, "Set for 1 pupil").click();
  await page.waitForURL("**/assignments");

  await signInAs(page, server, pupil);
  await page.goto("/practice");
  await page.getByRole("link", { name: /^Questions: 7 × 8/ }).click();
  const first = await answerOnScreen(page);
  await enter(page, 1);
  await enter(picture(page), first);
  for (const done of [1, 2]) {
    await expect(dots(page, done)).toBeVisible();
    await enter(page, await answerOnScreen(page));
  }
  await button(page, "Finish").click();
  await expect(page.getByRole("heading", { name: "All done!" })).toBeVisible();

  await signInAs(page, server, maple.teacher);
  await expect(async () => {
    await page.goto(`/teach/${maple.id}/assignments`, { waitUntil: "networkidle" });
    expect(await page.getByText("1 of 1 finished").count()).toBe(1);
  }).toPass({ timeout: 10_000 });
  await openResults(page, /^Questions/);
  await expect(page.getByRole("region", { name: "Missed most" }).getByRole("listitem")).toHaveText([/as 1Amara O\./]);
  await page.goto(`/teach/${maple.id}/pupils/${pupil.id}?view=games`);
  await page.getByRole("link", { name: /^Questions.*2 right first time · 1 slip/ }).click();
  await page.waitForURL("**/games/*");
  await page.waitForLoadState("networkidle");
  await button(page, "Next slip").click();
  await expect(page.getByRole("link", { name: /picture/ })).toHaveAttribute("href", /^\/show\?sum=.+&said=1$/);
});
