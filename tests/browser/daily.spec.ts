import { countsOf, takesOf } from "@/lib/games/sumtate/tiles";
import { expectAccessible } from "./support/accessibility";
import { button, cardOnScreen, solveByTapping } from "./support/adsumudi";
import { signInAs, takeClass } from "./support/school";
import { expect, test } from "./support/test";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a guest and a teacher get one card, a try is resumed and shared, and only the teacher is ranked @phone", async ({
  browser,
  page,
  context,
  server,
}) => {
  const part = (name: string) => page.getByRole("region", { name, exact: true });
  const back = () => page.getByRole("link", { name: "Daily challenge" }).click();

  await page.goto(`${server.url.replace(/localhost|127\.0\.0\.1/, "school.test")}/daily`);
  await expect(page.getByText("Guests are not ranked.")).toBeVisible();
  await part("Adsumudi").getByRole("button", { name: "Play" }).click();
  const card = await solveByTapping(page);
  await expect(page.getByRole("status").filter({ hasText: "You found" })).toBeAttached();
  await back();
  await button(page, "Share my result").click();
  await expect(page.getByText("It is selected.")).toBeVisible();
  expect(await page.evaluate(() => `${getSelection()}`)).toContain("Adsumudi: 1 of 4 levels so far");

  const { teacher } = takeClass(server);
  await signInAs(page, server, teacher);
  await page.goto("/daily");
  await part("Adsumudi").getByRole("button", { name: "Play" }).click();
  expect(await cardOnScreen(page)).toEqual(card);
  await solveByTapping(page);
  await expect(page.getByRole("status").filter({ hasText: "You found" })).toBeAttached();
  await back();
  await button(page, "Carry on").click();
  await button(page, "Stop").click();
  await expect(page.getByRole("dialog")).toContainText("your only try today");
  await button(page, "Stop the game").click();
  await expect(page.getByRole("region", { name: "Result" })).toContainText("You filled 1 of the 4 slots.");
  await expect(button(page, "Play again")).toBeHidden();
  await page.getByRole("link", { name: "See today’s result" }).click();
  await expect(part("Adsumudi")).toContainText("1 of 4 levelsDone for today.");

  await part("Sumtate").getByRole("button", { name: "Play" }).click();
  // A board that cannot make its first target is over as it starts.
  const tiles = page.getByRole("group", { name: /board$/ }).getByRole("button");
  await expect(tiles.first().or(part("Result"))).toBeVisible();
  const [disc] = await page.getByRole("img", { name: /^Make/ }).allTextContents();
  const board = countsOf((await tiles.allTextContents()).map(Number));
  const [take = []] = disc ? takesOf(board, Number(disc.replace("Make", ""))) : [];
  await page.keyboard.type(`${take.join("")}t`);
  if (disc) await expect(page.getByRole("status").filter({ hasText: `Score ${take.length}.` })).toBeAttached();
  await back();
  await expect(part("Sumtate")).toContainText(`${take.length} of 36 tiles`);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Share my result").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("Adsumudi: 1 of 4 levels\n");
  await expectAccessible(page);

  await page.goto("/me");
  await page.getByText("My games and points").click();
  await expect(page.getByRole("listitem").filter({ hasText: "Adsumudi daily challenge" })).toContainText(
    "1 of 4 levels",
  );

  await page.getByRole("link", { name: "Leaderboards" }).click();
  const boardOn = (tab) => tab.getByRole("table", { name: "Everyone at Adsumudi" }).getByRole("row");
  await expect(boardOn(page)).toHaveText([/Place/, `1${teacher.nickname} (you)1`]);
  // With its cookies cleared, this page could notice and start afresh at any moment.
  const guest = await browser.newPage();
  expect(await (await guest.goto(page.url())).text()).not.toContain(teacher.id);
  await expect(boardOn(guest)).toHaveText([/Place/, `1${teacher.nickname}1`]);
  await guest.close();
});
