import { button, cardOnScreen, solveByTapping } from "./support/adsumudi";
import { expect, test } from "./support/test";

const SEVEN_EIGHTS = { game: "adsumudi", focus: { kind: "facts", facts: [{ left: 7, operator: "*", right: 8 }] } };

const storedRows = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open("reckon");
        opening.onsuccess = () => {
          const reading = opening.result.transaction("records").objectStore("records").getAll();
          reading.onsuccess = () => resolve(reading.result);
        };
      }),
  );

test("a trial keeps to the assignment's choices, and stores nothing @laptop", async ({ page }) => {
  const tryOut = (practice) =>
    page.goto(
      `/practice?${new URLSearchParams({ try: JSON.stringify({ title: "Try", practice, amount: 1, hints: false }) })}`,
    );
  await tryOut({ game: "sumtate", mode: "gentle" });
  await expect(button(page, "Take")).toBeVisible();
  await expect(button(page, "Hint")).toHaveCount(0);
  await tryOut({ game: "chess" });
  await expect(page.getByText("This link does not describe an assignment.")).toBeVisible();
  await tryOut({ ...SEVEN_EIGHTS, operators: ["*"] });
  await cardOnScreen(page);
  await expect(button(page, /^(Hint|Plus)$/)).toHaveCount(0);
  await solveByTapping(page);
  await button(page, "Finish").click();
  await expect(page.getByText("nothing was recorded")).toBeVisible();
  expect(await storedRows(page)).toEqual([]);
});
