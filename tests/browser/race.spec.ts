import { hintsFor } from "@/lib/games/adsumudi/hints";
import { expectAccessible } from "./support/accessibility";
import { button, cardOnScreen, monster, solveByTapping, tapSum, tileAt, tiles } from "./support/adsumudi";
import { storedForOffline } from "./support/offline";
import { result, startGame } from "./support/table";
import { expect, test } from "./support/test";

const pad = (page, name) => page.getByRole("button", { name: `Adsumudi! ${name}` });
const words = (page, text) => page.getByRole("paragraph").filter({ hasText: text });

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

test("each of eight racers can vote to skip from an Arabic keyboard @laptop", async ({ page }) => {
  await page.goto("/adsumudi/table");
  await startGame(page, { radios: [/^Race/, "No timer"], seats: Array(8).fill("Person") });
  await expect(pad(page, "Player A")).toBeEnabled();
  const shifted = { Q: "\u064e", P: "؛", Z: "~", M: "’", R: "\u064c", U: "‘", V: "{", L: "/" };
  for (const [at, [letter, key]] of Object.entries(shifted).entries()) {
    await page.locator("body").dispatchEvent("keydown", { key, code: `Key${letter}`, shiftKey: true });
    if (at < 7) await expect(button(page, `Player ${"ABCDEFG"[at]}`)).toHaveAttribute("aria-pressed", "true");
  }
  await expect(words(page, "under the deck")).toBeVisible();
});

test("eight race round a small phone with the server stopped, through a miss, a skip and a reload @phone", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/");
  await storedForOffline(page);
  await server.kill();
  await page.goto("/adsumudi/table");
  await startGame(page, {
    radios: [/^Race/, /^3 cards/, "No timer"],
    seats: Array(8).fill("Person"),
    levels: ["Easy", "Medium"],
  });

  await pad(page, "Player A").tap();
  await expect(pad(page, "Player B")).toBeDisabled();
  await tileAt(page, 0).tap();
  await expectAccessible(page);
  await monster(page).tap();
  await expect(words(page, "Good try! That makes")).toBeVisible();

  await button(page, "Skip this card").tap();
  for (const letter of "ABCDEFG") await button(page, `Player ${letter}`).tap();
  await expect(words(page, "7 players would like to skip")).toBeVisible();
  await expect(words(page, "Good try! That makes")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Player H").tap();
  await expect(words(page, "under the deck")).toBeVisible();

  for (const onward of ["Next card", "Next card", "Finish"]) {
    await pad(page, "Player B").tap();
    const { target } = await solveByTapping(page, "medium");
    await expect(words(page, `= ${target}`)).toBeVisible();
    if (onward === "Finish") await page.reload();
    await button(page, onward).tap();
  }
  await expect(result(page)).toContainText("Player B wins!");
  await expectAccessible(page);
  await button(page, "Play again").tap();
  await expect(pad(page, "Player B")).toHaveAccessibleName(/Medium 3\+ 0 of 3 cards$/);
});

test("a presenter runs a race from the keyboard, against the clock @laptop", async ({ page }) => {
  await page.clock.install();
  await page.goto("/adsumudi/table");
  await startGame(page, { radios: [/^Race/, /^3 cards/], seats: ["Person", "Person"], switches: ["Presenter view"] });
  await expect(page.getByRole("list", { name: "Keys" })).toContainText("1 to 2 Call");
  await expectAccessible(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);

  await page.keyboard.press("2");
  await expect(page.getByRole("timer")).toHaveText("0:06");
  await page.clock.runFor(6100);
  await expect(words(page, "Player B's time ran out")).toBeVisible();
  await expect(pad(page, "Player B")).toBeDisabled();
  await page.clock.runFor(5300);
  await expect(pad(page, "Player B")).toBeEnabled();
  await page.keyboard.press("s");
  await expect(words(page, "under the deck")).toBeVisible();

  for (let won = 0; won < 3; won++) {
    await page.keyboard.press("1");
    const card = await cardOnScreen(page);
    for (const { merge } of hintsFor({ card, level: "easy" }).at(-1).steps) {
      for (const key of ["abcde"[merge.left], merge.operator, "abcde"[merge.right]]) await page.keyboard.press(key);
      await expect(tileAt(page, merge.right)).toHaveCount(0);
    }
    // An answer that is made in time counts, even if it is never fed.
    await (won === 0 ? page.clock.runFor(6100) : page.keyboard.press("f"));
    await expect(words(page, "Player A takes the card")).toBeVisible();
    await page.keyboard.press("n");
    await expect(words(page, "takes the card")).toBeHidden();
  }
  await expect(result(page)).toContainText("Player A wins!");
});

test("a child does the arithmetic, and then watches the computer show its steps @laptop", async ({ page }) => {
  await page.clock.install();
  await page.goto("/adsumudi/table");
  await startGame(page, {
    radios: [/^Race/],
    seats: ["Person", "Expert computer"],
    levels: ["Easy", "Monstrous"],
    switches: ["I do the arithmetic"],
  });
  await expect(pad(page, "You")).toBeEnabled();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  await page.keyboard.press("q");
  await expect(page.getByRole("timer")).toHaveText("0:12");
  await tapSum(page, { left: 0, operator: "+", right: 1 });
  await page.keyboard.type("0\n");
  await expect(page.getByText("Carry on from there")).toBeVisible();
  await page.keyboard.press("g");
  await expect(words(page, "Your call is over")).toBeVisible();

  const runUntil = (seen) =>
    expect
      .poll(
        async () => {
          await page.clock.fastForward(1000);
          return seen();
        },
        { intervals: [0], timeout: 20_000 },
      )
      .toBe(true);
  await runUntil(async () => (await tiles(page).count()) === 3);
  await expect(page.getByRole("heading", { name: "Computer called!" })).toBeVisible();
  await expect(monster(page)).toBeDisabled();
  await runUntil(() => words(page, "Computer takes the card").isVisible());
});
