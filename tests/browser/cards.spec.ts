import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/test";

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false, contextOptions: { reducedMotion: "reduce" } });

  test("the deck is filtered, and the filter lasts from page to page", async ({ page }) => {
    const cards = page.getByRole("list", { name: "Cards" }).getByRole("link");
    await page.goto("/cards");
    await expect(page.getByText("416 cards")).toBeVisible();
    await expect(page.getByText("not the boxed game's")).toBeVisible();
    await page.getByRole("radio", { name: "3 stars" }).check();
    await page.getByRole("button", { name: "Show" }).click();
    await page.getByRole("link", { name: "Next" }).click();
    await expect(page.getByText("Page 2 of 6")).toBeVisible();
    await expect(cards.getByRole("img", { name: /^Make .* 3 stars$/ })).toHaveCount(24);

    await page.getByRole("textbox", { name: "Target" }).fill("9");
    await page.getByRole("textbox", { name: "Has a number" }).fill("16");
    await page.getByRole("button", { name: "Show" }).click();
    await expect(cards.first()).toHaveAccessibleName(/^Card 6: Make 9 from 16, 14, 13, 18, 5/);
    await expect(cards.getByRole("img", { name: /^Make 9 from.* 16,.* 3 stars$/ })).toHaveCount(await cards.count());
  });

  test("a filter that fits nothing, or cannot be read, says so @phone", async ({ page }) => {
    await page.goto("/cards?target=99&number=six");
    await expect(page.getByRole("heading", { name: "No card fits" })).toBeVisible();
    await expect(page.getByRole("textbox", { name: "Has a number" })).toHaveAccessibleDescription(/“six” is not/);
    await page.getByRole("link", { name: "Show every card" }).click();
    await expect(page.getByText("416 cards")).toBeVisible();
  });

  test("a card's page gives hints and solutions, and leads to its neighbours at the same level", async ({ page }) => {
    await page.goto("/cards");
    await page.getByRole("link", { name: /^Card 1:/ }).click();
    await expect(page.getByRole("link", { name: "Previous" })).toBeHidden();
    await page.getByText("Show the first hint").click();
    await expect(page.getByText("Which two numbers add up to 21?")).toBeVisible();
    await page.getByText("Show the solutions").click();
    await expect(page.getByRole("region", { name: "With two numbers" })).toContainText("11 + 10 = 21");
    await page.getByRole("link", { name: "Hard" }).click();
    await page.getByRole("link", { name: "Next" }).click();
    await expect(page).toHaveURL("/cards/2?level=hard");
  });
});

test("a card that is not in the deck is not found @laptop", async ({ request }) => {
  for (const id of ["0", "417", "1.5", "1e1", "x", "9".repeat(30)]) {
    expect((await request.get(`/cards/${id}`)).status(), id).toBe(404);
  }
});

test("axe finds nothing wrong with the deck, an empty list or a card @phone", async ({ page }) => {
  for (const path of ["/cards?target=9", "/cards?target=99", "/cards/17"]) {
    await page.goto(path);
    await expectAccessible(page);
  }
});
