import frozen from "../fixtures/device/monsters-1.json" with { type: "json" };
import { expectAccessible } from "./support/accessibility";
import { button, cardOnScreen, monster, solveByTapping, tapNumbers } from "./support/adsumudi";
import { hostInBrowser } from "./support/room";
import { signInAs, takeClass } from "./support/school";
import { playUntilStuck, tiles } from "./support/sumtate";
import { startGame } from "./support/table";
import { expect, test } from "./support/test";

const CARD = "/adsumudi/solo?numbers=7,6,9,2,4&target=10&level=medium";

/** (7 − 6) + 9, which makes a one on the way. */
async function solveWithAOne(page) {
  await cardOnScreen(page);
  for (const step of ["7 - 6", "1 + 9"]) await tapNumbers(page, step);
  await expect(page.getByText("Tap the monster")).toBeVisible();
  await monster(page).click();
  await expect(button(page, "Next card")).toBeVisible();
}

const found = (page) => page.getByRole("heading", { level: 4 }).filter({ hasNotText: "Still hiding" });

test("feats bring monsters, once each, to the child who did them without help @laptop", async ({ page, server }) => {
  const [amara] = takeClass(server).pupils;
  await page.clock.install();
  await page.goto(CARD);
  await button(page, "Hint").click();
  await solveWithAOne(page);
  await page.goto("/monsters", { waitUntil: "networkidle" });
  await expect(found(page)).toHaveCount(0);

  await page.goto(CARD);
  await solveWithAOne(page);
  await expect(page.getByText("You found Nibble!")).toBeVisible();
  await page.clock.fastForward(4500);
  await expect(page.getByText("You found Uno!")).toBeVisible();
  await expectAccessible(page);
  await page.reload({ waitUntil: "networkidle" });
  await expect(page.getByText(/You found/)).toHaveCount(0);

  await page.goto("/sumtate");
  await startGame(page, { radios: ["Gentle"] });
  await expect(tiles(page)).toHaveCount(36);
  await playUntilStuck(page, 0);
  await page.getByRole("link", { name: "Home" }).last().click();
  await page.getByRole("link", { name: "My monster" }).click();
  await expect(found(page)).toContainText(["Nibble", "Uno", "Crumb"]);
  await expectAccessible(page);

  await signInAs(page, server, amara);
  await page.goto("/monsters", { waitUntil: "networkidle" });
  await expect(found(page)).toHaveCount(0);
});

test("a card that was looked up on the device counts as done with help @laptop", async ({ page, context }) => {
  await (await context.newPage()).goto("/solve?numbers=7,6,9,2,4&target=10", { waitUntil: "networkidle" });
  await page.goto(CARD);
  await solveWithAOne(page);
  await page.goto("/adsumudi/history");
  await expect(page.getByText("With help", { exact: true })).toBeVisible();
});

test("in a room, an answer brings its monster to whoever found it @phone", async ({ page }) => {
  await hostInBrowser(page, "Collaborative");
  await button(page, "Start the game").click();
  await solveByTapping(page);
  await expect(page.getByText("You found Nibble!")).toBeVisible();
});

test("a monster won at a table follows its finder to other devices @phone", async ({ page, browser, server }) => {
  const [amara] = takeClass(server).pupils;
  await signInAs(page, server, amara);
  await page.goto("/sumtate");
  await startGame(page, { radios: ["Gentle"] });
  await expect(tiles(page)).toHaveCount(36);
  const sent = page.waitForResponse((response) => /"cleared-board"/.test(response.request().postData()));
  await playUntilStuck(page, 0);
  await sent;

  const atHome = await (await browser.newContext()).newPage();
  await signInAs(atHome, server, amara);
  await atHome.goto("/monsters");
  await expect(found(atHome)).toContainText(["Crumb"]);
  await atHome.context().close();
});

test("a stored collection, and the choice of sound, open whole @phone", async ({ page }) => {
  await page.goto(CARD);
  await cardOnScreen(page);
  await page.evaluate(
    (stored) =>
      new Promise((resolve) => {
        localStorage.setItem("reckon:sound", stored["reckon:sound"]);
        indexedDB.open("reckon").onsuccess = ({ target: { result } }) => {
          result
            .transaction("settings", "readwrite")
            .objectStore("settings")
            .put(stored.monsters, "monsters").onsuccess = () => resolve(null);
        };
      }),
    frozen,
  );
  await button(page, /^Options/).click();
  await expect(page.getByRole("switch", { name: "Sounds" })).toBeChecked();
  await page.getByRole("link", { name: "My monster" }).click();
  await expect(found(page)).toHaveText(["Uno", "Crumb", "Hex"]);
});

test("nothing sounds until sounds are turned on @phone", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes += 1;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  await page.goto(CARD);
  await solveWithAOne(page);
  expect(await notes()).toBe(0);
  await button(page, /^Options/).click();
  await page.getByRole("switch", { name: "Sounds" }).click();
  await page.goto(CARD);
  await solveWithAOne(page);
  // One for each step, and four for the answer.
  await expect.poll(notes).toBe(6);
});

/** A browser with no window has no voices, so it is given some that note what they are asked to say. */
function giveVoices(page, voices) {
  return page.addInitScript((listed) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => listed;
    speechSynthesis.speak = ({ text, voice, onend }) => {
      window.said.push(`${voice.name}: ${text}`);
      setTimeout(onend);
    };
  }, voices);
}
const REMOTE = { name: "Remote", lang: "en-US", localService: false, default: true };

test("cards and hints are read aloud by the device's own voice @phone", async ({ page }) => {
  await giveVoices(page, [
    REMOTE,
    { name: "French", lang: "fr-FR", localService: true },
    { name: "Own", lang: "en_GB", localService: true },
  ]);
  await page.setViewportSize({ width: 360, height: 640 });
  async function read() {
    await button(page, "Read aloud").last().click();
    await expect(page.getByRole("button", { name: "Read aloud", pressed: true })).toHaveCount(0);
    return page.evaluate(() => window.said.pop());
  }
  const barIsOneRow = async () => expect((await page.getByRole("banner").boundingBox()).height).toBe(44);

  await page.goto("/adsumudi/solo?numbers=10,2,13,6,4&target=15&level=monstrous");
  await button(page, "Hint").click();
  await expect(page.getByText(/Work backwards|make a 1/)).toBeVisible();
  await button(page, "Hint").click();
  await expect(page.getByText("The last step")).toBeVisible();
  expect(await read()).toMatch(/^Own: Make 15 from 10, 2, 13, 6, 4\. Hint: The last step can be [\w ]+ equals 15\.$/);
  await barIsOneRow();
  await expectAccessible(page);

  await page.goto("/sumtate");
  await expect(tiles(page)).toHaveCount(36);
  expect(await read()).toMatch(/^Own: Make (\d+)\. Touch numbers that add up to \1\.$/);
  await page.goto("/match-and-mix");
  await expect(button(page, "Lay the first card")).toBeVisible();
  expect(await read()).toMatch(/^Own: Your card: .+\. Lay the first card\.$/);
  await barIsOneRow();
  await page.goto("/solve?numbers=10,2,13,6,4&target=15");
  await page.getByText("Show the first hint").click();
  expect(await read()).toMatch(/^Own: Work backwards\./);
});

test("a voice that is not the device's own is never offered @phone", async ({ page }) => {
  await giveVoices(page, [REMOTE]);
  await page.goto(CARD);
  await cardOnScreen(page);
  await expect(button(page, "Read aloud")).toHaveCount(0);
});
