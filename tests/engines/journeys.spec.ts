// One child's visit, in each browser. The tests share that browser, and go on from each other.
import { expect, test } from "@playwright/test";
import { By } from "selenium-webdriver";
import { countsOf, takesOf } from "@/lib/games/sumtate/tiles";
import { PICTURES } from "@/lib/people/accounts/pictures";
import { installedEngines } from "../../scripts/steps/engines.js";
import { takeClass } from "../browser/support/school";
import { Server } from "../browser/support/server";
import { RoomClient } from "../support/room-client";
import { usualOptions } from "../support/usual-options";
import { type Browser, launch } from "./support/launch";
import { Tab } from "./support/tab";

const CARD = "/adsumudi/solo?numbers=3,4,50,60,70&target=7";
const DONE = 'button[aria-label="Done"]';
const CARD_TILES = "button[data-place]";
const TRAY_TILES = 'fieldset[aria-label$="board"] button';
const CARDS_LAID = '[aria-label="Cards laid"] [role=img]';
const [HOME, SUMTATE, MATCH_AND_MIX] = ["/", "/sumtate", "/match-and-mix"].map((path) => By.css(`a[href="${path}"]`));

let server: Server;

test.beforeAll(() => {
  server = new Server();
});
test.beforeEach(() => server.start());
test.afterAll(() => server.discard());

/** The first that it finds of the shortest takes. A new board always has one. */
async function chooseTake(tab: Tab): Promise<number> {
  const [disc] = await tab.texts('[role=img][aria-label^="Make"]');
  const tiles = (await tab.texts(TRAY_TILES)).map(Number);
  const [numbers] = takesOf(countsOf(tiles), Number(disc.replace("Make", "")));
  for (const number of numbers) await tab.press(By.css(`[aria-label^="${number}, row"][aria-pressed=false]`));
  return numbers.length;
}

async function enterThreeAndFour(tab: Tab): Promise<void> {
  await tab.press(By.css('button[data-place="0"]'));
  await tab.press("Plus");
  await tab.press(By.css('button[data-place="1"]'));
  await tab.press(By.xpath('//*[@data-pad]/button[.="7"]'));
}

async function addThreeAndFour(tab: Tab): Promise<void> {
  await enterThreeAndFour(tab);
  await tab.press(By.css(DONE));
  await tab.expectCount(CARD_TILES, 4);
}

async function feedMonster(tab: Tab): Promise<void> {
  await tab.press(By.css('button[aria-label^="Feed the monster. It wants"]'));
  await tab.expectWords("Next card");
}

for (const engine of installedEngines()) {
  test.describe(engine, () => {
    test.describe.configure({ mode: "serial" });
    let browser: Browser;
    let tab: Tab;
    let tilesLeft = 36;

    test.beforeAll(async () => {
      await server.start();
      browser = await launch(engine);
      tab = new Tab(browser.driver, server.url);
    });
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a hook's needs from this pattern.
    test.afterEach(async ({}, { status }) => {
      if (status === "passed") return;
      await test.info().attach("page", { body: (await tab.words()).replace(/\s+/g, " ") });
    });
    test.afterAll(() => browser?.close());

    test("Adsumudi: a card is solved, through a reload, and the next is dealt", async () => {
      await tab.open(CARD);
      await addThreeAndFour(tab);
      expect(await tab.words()).not.toContain("too old");
      await tab.driver.navigate().refresh();
      await tab.expectCount(CARD_TILES, 4);
      await feedMonster(tab);
      await tab.press("Next card");
      await tab.expectCount(CARD_TILES, 5);
    });

    test("Sumtate: tiles are taken, and the coach gives a hint", async () => {
      await tab.open("/sumtate");
      await tab.press("I know how");
      await tab.expectCount(TRAY_TILES, 36);
      tilesLeft -= await chooseTake(tab);
      await tab.press("Take");
      await tab.expectCount(TRAY_TILES, tilesLeft);
      await tab.press("Hint");
      await tab.expectWords(/Start with|by itself/);
    });

    test("Match and Mix: a card is laid, and the computer answers", async () => {
      await tab.press(HOME);
      await tab.press(MATCH_AND_MIX);
      await tab.press("I know how");
      await tab.press("Lay the first card");
      await tab.expectCount(CARDS_LAID, 2);
    });

    test("each game opens as it was left, and is saved, with the last one kept for the back button", async () => {
      for (let opened = 0; opened < 4; opened++) {
        const [link, pieces, count] = opened % 2 ? [MATCH_AND_MIX, CARDS_LAID, 2] : [SUMTATE, TRAY_TILES, tilesLeft];
        await tab.press(HOME);
        await tab.press(link);
        await tab.expectCount(pieces, count);
        expect(await tab.words()).not.toContain("not being saved");
      }
    });

    test("a move that is made just as the page is left is kept", async () => {
      await tab.open(CARD);
      await enterThreeAndFour(tab);
      await tab.driver.executeScript(() => {
        // A transaction that never ends holds the move up, as a slow tablet would.
        indexedDB.open("reckon").onsuccess = ({ target }) => {
          const store = target.result.transaction("records", "readwrite").objectStore("records");
          (function hold() {
            store.count().onsuccess = hold;
          })();
          addEventListener("pagehide", () => store.transaction.abort(), { once: true });
          document.querySelector<HTMLElement>('button[aria-label="Done"]').click();
          setTimeout(() => location.assign("/"), 100);
        };
      });
      await tab.expectWords("Join a game");
      await tab.open("/adsumudi/solo");
      await tab.expectCount(CARD_TILES, 4);
    });

    test("a game is played on after the back button", async () => {
      await tab.press(HOME);
      await tab.expectWords("Join a game");
      await tab.driver.navigate().back();
      await feedMonster(tab);
      await tab.open("/adsumudi/history");
      await tab.expectCount('[aria-label="Your cards"] > li', 2);
    });

    test("a room: a guest comes in by its link, and a take reaches the other player", async () => {
      const host = new RoomClient(server.url);
      await host.host("sumtate", usualOptions("sumtate"));
      await host.enter();
      await tab.open(`/room/${host.code}`);
      await tab.expectCount('[aria-label="Players"] > li', 2);
      await host.order({ type: "start" });
      await host.playOn(({ play }) => !play.view.status.toMove.includes(play.viewer));
      await tab.expectWords("Touch numbers that add up to");
      await tab.expectCount(TRAY_TILES, 36);
      const taken = await chooseTake(tab);
      const before = (await host.poll()).sequence;
      await tab.press("Take");
      await host.until(({ sequence }) => sequence > before);
      await tab.driver.navigate().refresh();
      await tab.expectCount(TRAY_TILES, 36 - taken);
      host.drop();
    });

    test("a pupil signs in by their class's code and their pictures", async () => {
      const { code, pupils } = takeClass(server);
      const [{ name, pictures }] = pupils;
      await tab.open("/");
      await tab.press("Sign in");
      await tab.press(By.css("input"));
      await tab.driver.findElement(By.css("input")).sendKeys(code);
      await tab.press("Find my class");
      await tab.press(name);
      for (const picture of pictures) await tab.press(By.css(`button:has([aria-label="${PICTURES[picture]}"])`));
      await tab.press(By.css('a[href="/me"]'));
      await tab.expectWords(name);
    });

    test("with the server stopped, the home page and a game still open", async () => {
      await tab.open("/");
      await expect
        .poll(() => tab.driver.executeScript(() => navigator.serviceWorker.controller?.state))
        .toBe("activated");
      await server.kill();
      await tab.open("/");
      // In a small window the offer of the guest's games moves the links, and it comes late.
      await tab.expectWords("Was this you?");
      await tab.press(SUMTATE);
      await tab.press("I know how");
      await tab.expectCount(TRAY_TILES, 36);
      const taken = await chooseTake(tab);
      await tab.press("Take");
      await tab.expectCount(TRAY_TILES, 36 - taken);
      // In Firefox, a refresh by WebDriver is a hard one, which goes round the service worker.
      await tab.open("/sumtate");
      await tab.expectCount(TRAY_TILES, 36 - taken);
    });
  });
}
