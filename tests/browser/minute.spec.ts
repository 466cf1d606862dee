import { solve } from "@/lib/games/adsumudi/solver";
import { expectAccessible } from "./support/accessibility";
import { button } from "./support/adsumudi";
import { storedForOffline } from "./support/offline";
import { storedRows } from "./support/storage";
import { result, startGame } from "./support/table";
import { expect, test } from "./support/test";

const heading = (page, name) => page.getByRole("heading", { name });
const box = (page) => page.getByRole("textbox", { name: "Answer" });

/** The plainest answer of each size to the card on the screen. */
async function answersOnScreen(page) {
  const label = await page.getByRole("img", { name: /^Make \d+ from/ }).getAttribute("aria-label");
  const [target, ...numbers] = label.match(/\d+/g).slice(0, 6).map(Number);
  const solutions = solve({ numbers, target });
  return (size) => solutions.find((solution) => solution.size === size).text;
}

async function enter(page, ...texts) {
  for (const text of texts) {
    await expect(box(page)).toBeFocused();
    await page.keyboard.insertText(text);
    await page.keyboard.press("Enter");
    await expect(box(page)).toHaveValue("");
  }
}

test("two players write on paper and enter their answers in turn, with the server stopped @phone", async ({
  page,
  server,
}) => {
  await page.clock.install();
  await page.goto("/adsumudi/table");
  await storedForOffline(page);
  await server.kill();
  await page.reload();
  await startGame(page, { radios: [/^Minute to Win It/] });
  await button(page, "Turn over the card").click();

  const answer = await answersOnScreen(page);
  await expect(box(page)).toHaveCount(0);
  await page.clock.fastForward(60_000);
  await expect(heading(page, "Pass to Player A")).toBeVisible();
  await button(page, "Enter answers").click();
  await box(page).fill("(2 +");
  await button(page, "Add").click();
  await expect(page.getByText("A number is missing here.")).toBeVisible();
  await box(page).clear();
  await enter(page, "98+99", answer(3), `(${answer(3)})`, "97+96");
  await button(page, "Take back 98 + 99").click();
  await expect(page.getByRole("button", { name: /^Take back/ })).toHaveCount(3);
  // The sheet shows a move at once, and on a slow device five may be waiting to be stored.
  await expect.poll(async () => JSON.stringify(await storedRows(page, "records"))).toContain("take-back");
  await page.reload();
  await button(page, "Enter answers").click();
  await expect(page.getByRole("button", { name: /^Take back/ })).toHaveCount(3);
  await expectAccessible(page);
  await button(page, "Done").click();

  await expect(heading(page, "Pass to Player B")).toBeVisible();
  await button(page, "Enter answers").click();
  await expect(page.getByText(answer(3))).toHaveCount(0);
  await enter(page, answer(3));
  // What is still in the box is handed in too.
  await box(page).fill(answer(2));
  await button(page, "Done").click();
  await expect(heading(page, "Player B takes the card with 5 points!")).toBeVisible();
  const sheet = page.getByRole("article", { name: "Player A" });
  for (const words of ["Same equation as Player B", "so it counts once", "97 is not one of this card's numbers"]) {
    await expect(sheet).toContainText(words);
  }
  await expectAccessible(page);
  await button(page, "What nobody found").click();
  await expect(page.getByRole("region", { name: "What nobody found" })).toContainText(answer(5));

  for (const _ of [2, 3]) {
    await button(page, "Next card").click();
    await button(page, "Pencils down").click();
    for (const name of ["A", "B"]) {
      await expect(heading(page, `Pass to Player ${name}`)).toBeVisible();
      await button(page, "Skip this turn").click();
      await button(page, "Skip it").click();
    }
    await expect(heading(page, "The monster keeps this card.")).toBeVisible();
    await button(page, "What nobody found").click();
  }
  await button(page, "See the result").click();
  await expect(result(page)).toContainText("Player B wins!");
});

test("one player enters answers while the clock runs @laptop", async ({ page }) => {
  await page.clock.install();
  await page.goto("/adsumudi/table");
  await startGame(page, { radios: [/^Minute to Win It/, "2 min"], seats: ["Person"] });
  for (const onward of ["Turn over the card", "Next card", "Next card"]) {
    await button(page, onward).click();
    await expect(page.getByRole("timer")).toHaveText(/2:00|1:5\d/);
    await enter(page, (await answersOnScreen(page))(4));
    await expect(page.getByRole("region", { name: "Answers so far" })).toContainText("+4");
    // What is still in the box counts, even after a reload.
    await box(page).fill((await answersOnScreen(page))(2));
    if (onward === "Turn over the card") await page.reload();
    await expect(box(page)).not.toHaveValue("");
    await page.clock.fastForward(120_000);
    await expect(heading(page, "You take the card with 6 points!")).toBeVisible();
    await button(page, "Other ways").click();
  }
  await button(page, "See the result").click();
  await expect(result(page)).toContainText("18 points in all!");
});

test("a presenter runs a round from the keyboard, with a computer at the table @laptop", async ({ page }) => {
  await page.goto("/adsumudi/table");
  await startGame(page, {
    radios: [/^Minute to Win It/, "No timer"],
    seats: ["Person", "Person", "Expert computer"],
    switches: ["Presenter view"],
  });
  const press = async (name, key) => {
    await expect(button(page, name)).toContainText(key);
    await page.keyboard.press(key.toLowerCase());
  };
  await press("Turn over the card", "N");
  const answer = await answersOnScreen(page);
  await expectAccessible(page);
  await press("Pencils down", "E");
  await press("Enter answers", "N");
  await enter(page, answer(2), answer(5));
  await expect(page.getByRole("button", { name: /^Take back/ })).toHaveCount(2);
  await press("Undo", "U");
  await press("Done", "D");
  await press("Skip this turn", "S");
  await expect(button(page, "Keep going")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("article", { name: "Player A" })).toContainText("2 points");
  await expect(page.getByRole("article", { name: "Computer" })).toContainText("+2");
  await press("What nobody found", "N");
  await press("Next card", "N");
  await expect(button(page, /Round 2 of 3/)).toBeVisible();
});
