import { expectAccessible } from "./support/accessibility";
import { button, enterResult, tapNumbers, tapSum, tileAt, tiles } from "./support/adsumudi";
import { expectToFit } from "./support/layout";
import { signInAs, takeClass } from "./support/school";
import { holdRecords } from "./support/storage";
import { expect, test } from "./support/test";

test.use({ serviceWorkers: "block" });

/** Seven keys of 44 px are wider than the narrowest phone. */
const smaller = { selector: "[data-pad] *", least: 38, where: ({ width }) => width === 320 };

/** A voice that waits for a first tap, takes a moment over its words, and notes any that it is given meanwhile. */
function giveVoice() {
  window.said = [];
  let [present, isTapped] = [null, false];
  addEventListener("pointerdown", () => {
    isTapped = true;
  });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  function end(utterance, how) {
    if (present !== utterance) return;
    present = null;
    utterance?.[how]?.();
  }
  Object.defineProperty(speechSynthesis, "speaking", { get: () => present !== null });
  speechSynthesis.getVoices = () => [{ name: "Own", lang: "en-GB", localService: true }];
  speechSynthesis.cancel = () => end(present, "onerror");
  speechSynthesis.speak = (utterance) => {
    if (!isTapped) return void setTimeout(utterance.onerror);
    if (present) console.error(`“${utterance.text}” was said over “${present.text}”`);
    present = utterance;
    window.said.push(utterance.text);
    utterance.onstart?.();
    setTimeout(end, 50, utterance, "onend");
  };
}

test("a teacher gives two pupils support, which their next classmate never meets @laptop", async ({ page, server }) => {
  const { id, teacher, pupils } = takeClass(server);
  const [amara, ben, chloe] = pupils;
  await signInAs(page, server, teacher);
  await page.goto(`/teach/${id}/pupils`, { waitUntil: "networkidle" });
  for (const { name } of [amara, ben]) await page.getByRole("checkbox", { name }).check();
  await button(page, "Support").click();
  for (const name of [/^Read everything/, /^Larger/, /^Pictures always/, /^Small numbers/]) {
    await page.getByRole("group", { name }).getByRole("radio", { name: "On", exact: true }).check();
  }
  await expectAccessible(page);
  await button(page, "Save support").click();
  await expect(page.getByText(/^Saved\./)).toBeVisible();

  await page.addInitScript(giveVoice);
  const said = () => page.evaluate(() => window.said.join(" | "));
  const root = page.locator("html");
  await signInAs(page, server, amara);
  await page.goto("/adsumudi/history");
  await expect(root).toHaveAttribute("data-support", "plain read-aloud");

  await page.goto("/questions?facts=5%2B8", { waitUntil: "commit" });
  await page.locator("main").waitFor({ state: "attached" });
  expect(await root.getAttribute("data-support")).toBe("plain read-aloud");
  const picture = page.getByRole("region", { name: /picture/i });
  await expect(picture).toBeVisible();
  await expectAccessible(page);
  await expectToFit(page, "Questions, plain and with its picture", { smaller });
  await button(page, "Next").click();
  await expect.poll(said).toMatch(/(plus|minus) \d+ equals what/);
  await enterResult(page, "1");
  await expect.poll(said).toMatch(/not 1\b/);

  await page.goto("/adsumudi/solo");
  await expect(tiles(page)).toHaveCount(5);
  await expect(button(page, "Times")).toHaveCount(0);
  await page.goto("/adsumudi/solo?numbers=10,2,13,6,4&target=15");
  await button(page, "Hint").click();
  await expect.poll(said).toMatch(/Make 15 from .* \| Hint: /);
  await expectToFit(page, "solo, plain");
  await tapNumbers(page, "13 + 2", tapSum);
  await expect(picture).toBeVisible();
  await expectToFit(page, "solo, plain and with a step's picture", { smaller });
  await enterResult(page, "15");
  await expect(tiles(page)).toHaveCount(4);
  await expect(picture).toHaveCount(0);
  await expect(tileAt(page, 2)).toBeFocused();
  // The next picture builds on a step that is still being stored.
  await tapNumbers(page, "10 + 6", tapSum);
  const release = await holdRecords(page);
  await enterResult(page, "16");
  await button(page, "Minus").click();
  await tileAt(page, 2).click();
  await expect(page.getByRole("dialog")).toContainText("16 − 15");
  await release();

  await signInAs(page, server, chloe);
  await page.goto("/questions?facts=5%2B8");
  await button(page, "1").click();
  await expect(button(page, "Show me")).toBeVisible();
  await expect(root).not.toHaveAttribute("data-support");
  expect(await said()).toBe("");
});
