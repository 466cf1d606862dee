import { solve } from "@/lib/games/adsumudi/solver";
import { expectAccessible } from "./support/accessibility";
import { button, cardOnScreen, enterResult, monster, solveByTapping, tapSum } from "./support/adsumudi";
import { openResults } from "./support/assignments";
import { expectToFit } from "./support/layout";
import { guess } from "./support/match-and-mix";
import { storedForOffline } from "./support/offline";
import { scanCard, tapIn, tapPictures } from "./support/pupil";
import { signInAs, takeClass } from "./support/school";
import { storedRows } from "./support/storage";
import { playUntilStuck } from "./support/sumtate";
import { result } from "./support/table";
import { expect, test } from "./support/test";

const SEVEN_EIGHTS = { game: "adsumudi", focus: { kind: "facts", facts: [{ left: 7, operator: "*", right: 8 }] } };

async function answer(page) {
  const card = await cardOnScreen(page);
  await button(page, "Type it").click();
  await page.getByLabel("Your answer").fill(solve(card)[0].text);
  await page.keyboard.press("Enter");
  return card;
}

test("a pupil plays set work offline, apart from free play, and a look-up is help @phone", async ({ page, server }) => {
  const maple = takeClass(server);
  await signInAs(page, server, maple.teacher);
  const query = new URLSearchParams({ pupils: maple.pupils[0].id, practice: JSON.stringify(SEVEN_EIGHTS) });
  await page.goto(`/teach/${maple.id}/assignments/new?${query}`);
  await page.waitForLoadState("networkidle");
  await page.getByLabel(/^How many/).fill("2");
  await button(page, "Set for 1 pupil").click();
  await expect(page.getByText("0 of 1 finished")).toBeVisible();

  await page.setViewportSize({ width: 360, height: 640 });
  await signInAs(page, server, maple.pupils[0]);
  await page.goto("/adsumudi/solo");
  const freeCard = await cardOnScreen(page);
  await page.goto("/");
  const work = page.getByRole("region", { name: "From your teacher" });
  await expect(work).toContainText("0 of 2");
  await expectToFit(page, "home, with set work");
  await expectAccessible(page);
  await storedForOffline(page);
  await server.kill();

  await work.getByRole("link").click();
  await expect(page.getByText("Start with 7 × 8.")).toBeVisible();
  expect((await answer(page)).numbers).toEqual(expect.arrayContaining([7, 8]));
  await expect(page.getByText("all by yourself")).toBeVisible();
  await button(page, "Next card").click();
  const [address, card] = [page.url(), await cardOnScreen(page)];
  await page.goto(`/solve?numbers=${card.numbers}&target=${card.target}`);
  await expect(page.getByRole("heading", { name: `Make ${card.target}` })).toBeVisible();
  // Nobody reads a hint in the moment that it takes to note the look-up, but a test can leave sooner.
  await expect.poll(() => storedRows(page, "settings")).toContainEqual([expect.objectContaining(card)]);
  await page.goto("/adsumudi/solo");
  expect(await cardOnScreen(page)).toEqual(freeCard);
  await page.goto(address);
  await expect(page.getByText("1 of 2")).toBeVisible();
  await expectAccessible(page);
  expect(await answer(page)).toEqual(card);
  await expect(page.getByText("Solved with help")).toBeVisible();
  await button(page, "Finish").click();
  await expect(page.getByRole("heading", { name: "All done!" })).toBeVisible();

  await server.start();
  await page.goto("/");
  await expect(work).toContainText("2 of 2");
  const counted = async () => (await (await page.request.get("/api/v1/assignments")).json()).assignments[0].counted;
  await expect.poll(counted).toHaveLength(2);
  await signInAs(page, server, maple.pupils[1]);
  await page.goto(address);
  await expect(page.getByRole("heading", { name: "Nothing to do just now" })).toBeVisible();
});

test("set work reaches a page that is left open, and Home says why when it cannot @phone", async ({
  page,
  browser,
  server,
}) => {
  const maple = takeClass(server);
  const [amara, ben] = maple.pupils;
  const tablet = await (await browser.newContext({ baseURL: server.url, viewport: page.viewportSize() })).newPage();
  await tablet.clock.install();
  const work = tablet.getByRole("region", { name: "From your teacher" });
  await scanCard(tablet, ben);
  await scanCard(tablet, amara);
  await storedForOffline(tablet);

  await signInAs(page, server, maple.teacher);
  const query = new URLSearchParams({ practice: JSON.stringify(SEVEN_EIGHTS) });
  await page.goto(`/teach/${maple.id}/assignments/new?${query}`, { waitUntil: "networkidle" });
  await page.getByLabel(/^How many/).fill("1");
  for (const name of ["Hints", "Every week"]) await page.getByRole("switch", { name }).click();
  await button(page, "Set for the class").click();
  await openResults(page, /^Adsumudi/);
  await tablet.clock.fastForward(30_000);
  await expect(work).toContainText("0 of 1");
  await page.reload();
  await expect(page.getByText("3 have not received it")).toBeVisible();

  await work.getByRole("link").click();
  await answer(tablet);
  await button(tablet, "Finish").click();
  await tablet.goto("/");
  await expect(work).toContainText("All done!");
  await server.kill();
  await tablet.clock.fastForward(30_000);
  await expect(work).toHaveText("Not connected. You may have new work from your teacher.");

  // The device checks Ben's pictures itself, which gives him no sign-in.
  await tablet.goto("/who");
  await tapIn(tablet, ben);
  await server.start();
  await tablet.goto("/practice");
  await expect(button(tablet, /^Tap your pictures/)).toBeVisible();
  await tablet.goto("/");
  await expect(work).toContainText("Tap your pictures");
  await expectAccessible(tablet);
  await work.getByRole("button").click();
  await tapPictures(tablet, ben.pictures);
  await expect(work).toContainText("0 of 1");

  // Leaving a second class signs him out, and he is still in this one.
  await page.goto("/teach", { waitUntil: "networkidle" });
  await button(page, "New class").click();
  await page.getByLabel("Class name").fill("Club");
  await button(page, "Make the class").click();
  await page.waitForURL("**/import");
  const club = page.url().replace(/import$/, "pupils");
  await page.goto(`/teach/${maple.id}/pupils`, { waitUntil: "networkidle" });
  await page.getByRole("checkbox", { name: "Ben Carter" }).check();
  await button(page, "Move").click();
  await page.getByRole("radio", { name: "Add" }).check();
  await button(page, "Add to that class").click();
  await expect(page.getByText("also in Club")).toBeVisible();
  await page.goto(club, { waitUntil: "networkidle" });
  await page.getByRole("checkbox", { name: "Ben Carter" }).check();
  await button(page, "Remove").click();
  await button(page, "Remove and sign out").click();
  await expect(page.getByText("Pupils who have left (1)")).toBeVisible();
  await tablet.clock.fastForward(30_000);
  await expect(work).toContainText("Tap your pictures");
  await work.getByRole("button").click();
  await tapPictures(tablet, ben.pictures);
  await expect(work).not.toContainText("Tap your pictures");

  // As after 30 days, when the cookie has gone. What is on the device can still be done.
  await tablet.goto("about:blank");
  await tablet.context().clearCookies({ name: /session-token/ });
  await tablet.goto("/");
  await expect(work).toContainText("Tap your pictures");
  await expect(work.getByRole("link")).toHaveText("1 to do");
  await tablet.context().close();

  await page.goto(`/teach/${maple.id}/assignments`, { waitUntil: "networkidle" });
  await openResults(page, /^Adsumudi/);
  await expect(page.getByText("2 have not received it")).toBeVisible();
  await page.getByRole("link", { name: "Set again" }).click();
  await expect(page.getByLabel(/^How many/)).toHaveValue("1");
  await expect(page.getByRole("switch", { name: "Hints" })).not.toBeChecked();
  await expect(page.getByRole("switch", { name: "Every week" })).toBeChecked();
});

test("a pupil finishes a board of Sumtate and a game of Match and Mix, and their teacher sees it @laptop", async ({
  page,
  server,
}) => {
  const maple = takeClass(server);
  await signInAs(page, server, maple.teacher);
  for (const practice of [
    { game: "sumtate", mode: "gentle" },
    { game: "match-and-mix", pack: "parts", kinds: ["1/5", "1/6"] },
  ]) {
    const query = new URLSearchParams({ pupils: maple.pupils[0].id, practice: JSON.stringify(practice) });
    await page.goto(`/teach/${maple.id}/assignments/new?${query}`, { waitUntil: "networkidle" });
    await page.getByLabel(/^How many/).fill("1");
    await button(page, "Set for 1 pupil").click();
    await page.waitForURL("**/assignments");
  }

  await page.clock.install();
  await signInAs(page, server, maple.pupils[0]);
  await page.goto("/practice");
  await page.getByRole("link", { name: /^Sumtate/ }).click();
  await expect(button(page, "Take")).toBeVisible();
  await playUntilStuck(page);
  await expect(result(page)).toContainText("All clear!");
  await page.goto("/practice");
  await page.getByRole("link", { name: /^Match and Mix/ }).click();
  await expect(button(page, "Lay the first card")).toBeVisible();
  while (!(await result(page).isVisible())) await guess(page);
  await expect(page.getByText("All done!")).toBeVisible();
  await expectAccessible(page);

  await signInAs(page, server, maple.teacher);
  await expect(async () => {
    await page.goto(`/teach/${maple.id}/assignments`, { waitUntil: "networkidle" });
    expect(await page.getByText("1 of 1 finished").count()).toBe(2);
  }).toPass({ timeout: 10_000 });
});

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
  const { numbers } = await cardOnScreen(page);
  await expect(button(page, /^(Hint|Plus)$/)).toHaveCount(0);
  await tapSum(page, { left: numbers.indexOf(7), operator: "*", right: numbers.indexOf(8) });
  for (const result of ["1", "1", "56"]) {
    await enterResult(page, result);
    await expect(page.getByRole("dialog")).toHaveCount(result === "56" ? 0 : 1);
  }
  await monster(page).click();
  await expect(page.getByText("this card was just practice")).toBeVisible();
  await button(page, "Next card").click();
  await solveByTapping(page);
  await button(page, "Finish").click();
  await expect(page.getByText("nothing was recorded")).toBeVisible();
  expect(await storedRows(page, "records")).toEqual([]);
});

test("work that is set in Arabic digits reaches a pupil in Spanish @phone", async ({ page, server }) => {
  const maple = takeClass(server);
  await signInAs(page, server, maple.teacher);
  const query = new URLSearchParams({ practice: JSON.stringify({ game: "path", stop: "count-on" }) });
  await page.goto(`/ar-arab/teach/${maple.id}/assignments/new?${query}`);
  await page.waitForLoadState("networkidle");
  await page.getByLabel(/^عدد ال/).fill("١٢");
  await button(page, "عيّن للفصل").click();
  await page.waitForURL(/\/assignments$/);

  await signInAs(page, server, maple.pupils[0]);
  await page.goto("/es");
  await expect(page.getByRole("link", { name: /^Parada 1: .* 0 de 12/ })).toBeVisible();
});
