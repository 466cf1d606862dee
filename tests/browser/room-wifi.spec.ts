import { matchAndMix } from "@/lib/games/match-and-mix/rules";
import { button } from "./support/adsumudi";
import { storedForOffline } from "./support/offline";
import { holdActions, holdRequest, hostInBrowser, inLobby, players, test } from "./support/room";
import { expect } from "./support/test";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const cards = (page) => page.getByRole("list", { name: "Cards laid" }).getByRole("img");

test("behind a proxy that holds back the stream and loses a move, the room polls and the move counts @phone", async ({
  page,
  gateway,
  rooms,
}) => {
  await page.clock.install();
  await page.goto(`${gateway.url}/join`, { waitUntil: "networkidle" });
  await button(page, "Match and Mix").click();
  const friend = await rooms.friend(await inLobby(page));
  await page.clock.fastForward(3000);
  await expect(players(page)).toHaveCount(2);
  expect(gateway.log.map(({ path }) => path)).toContain(`/api/v1/rooms/${friend.code}`);

  await button(page, "Start the game").click();
  await expect(button(page, /^Lay the first card/)).toBeVisible();
  gateway.postsToSwallow = 1;
  await button(page, /^Lay the first card/).click();
  await expect.poll(() => gateway.postsToSwallow).toBe(0);
  await page.clock.fastForward(8000);
  await friend.until(({ play }) => play?.view.game.table.length === 1);
  await expect(page.getByRole("region", { name: "Turn" })).toContainText("Waiting for");
  await expect(cards(page)).toHaveCount(1);
  await page.close();
});

test("a move's view comes by the stream, and with its answer once the stream has stalled @phone", async ({
  page,
  rooms,
}) => {
  await page.addInitScript(() => {
    window.EventSource = class extends EventSource {
      addEventListener(type, listener) {
        super.addEventListener(type, (event) => {
          if (window.stalled) return;
          listener(event);
          window.streamedTo = JSON.parse(event.data ?? null)?.sequence ?? window.streamedTo;
        });
      }
    };
  });
  const moves = [];
  page.on("request", (request) => request.postData()?.includes('"brief"') && moves.push(request.postDataJSON()[0]));
  const host = await rooms.host(matchAndMix.id);
  await page.goto(`/room/${host.code}`);
  await inLobby(page);
  await host.order({ type: "start" });
  await host.playOn(({ play }) => play.view.game.turn === 1);
  await expect(button(page, /^Lay at/)).toHaveCount(4);

  // A second card always fits, so these are wrong tries, and the third lights the places.
  for (const _ of [1, 2]) {
    const { sequence } = host.view;
    await button(page, "It can’t go").click();
    const view = await host.until((seen) => seen.sequence > sequence);
    await page.waitForFunction((last) => window.streamedTo >= last, view.sequence);
  }
  await page.evaluate(() => Object.assign(window, { stalled: true }));
  await button(page, "It can’t go").click();
  await expect(button(page, /^It fits here/)).toHaveCount(2);
  await expect.poll(() => moves.at(-1).brief).toBe(false);
  const brief = moves.filter((move) => move.brief);
  expect(brief).toHaveLength(3);
  expect(moves.at(-1).id).toBe(brief[2].id);
});

test("a refused move is taken back and explained, and someone who is removed can be let in again @phone", async ({
  page,
  rooms,
}) => {
  await page.clock.install();
  const host = await rooms.host(matchAndMix.id);
  await page.goto(`/room/${host.code}`);
  await inLobby(page);
  await host.order({ type: "start" });
  await host.playOn(({ play }) => play.view.game.turn === 1);

  const release = await holdActions(page);
  await button(page, /^Lay at/)
    .first()
    .click();
  await host.order({ type: "pause" });
  release();
  await expect(page.getByText("The game is paused.")).toBeVisible();
  await host.order({ type: "resume" });
  await expect(cards(page)).toHaveCount(1);

  const member = host.view.members[1].id;
  await host.order({ type: "remove", member });
  await expect(page.getByText("The host has taken you out")).toBeVisible();
  await host.order({ type: "readmit", member });
  await page.clock.fastForward(4000);
  await expect(button(page, /^Lay at/).first()).toBeVisible();
});

test("a tab comes back by itself from a new build, and from a reload while the server is down @laptop", async ({
  page,
  server,
}) => {
  await page.clock.install();
  const code = await hostInBrowser(page, "Sumtate");
  await storedForOffline(page);
  await page.clock.fastForward(10_000);
  const headers = { "x-nextjs-action-not-found": "1" };
  await page.evaluate((headers) => {
    const real = window.fetch;
    window.fetch = async (address, init) =>
      init?.method === "POST" ? new Response("", { status: 404, headers }) : real(address, init);
  }, headers);
  await Promise.all([page.waitForEvent("load"), page.getByRole("switch", { name: "Lock the game" }).click()]);
  expect(await inLobby(page)).toBe(code);

  await server.kill();
  await page.reload();
  await expect(page.getByText("We cannot reach this page")).toBeVisible();
  await server.start();
  await expect(button(page, "Start the game")).toBeVisible();
  await expect(players(page)).toHaveCount(1);
});

test.describe("with nothing stored", () => {
  test.use({ serviceWorkers: "block" });

  test("the lobby comes before the game's words, and offers the rules once they are here @phone", async ({
    page,
    rooms,
  }) => {
    const { code } = await rooms.host("sumtate");
    const release = await holdRequest(page, "**/words/*/sumtateGuide.json*");
    await page.goto(`/room/${code}`);
    await expect(players(page)).toHaveCount(2);
    await expect(page.getByRole("heading", { name: "Sumtate" })).toBeVisible();
    await expect(button(page, "Rules")).toBeDisabled();
    release();
    await button(page, "Rules").click();
    await expect(page.getByRole("dialog", { name: /Sumtate/ })).toBeVisible();
  });

  test("a player whose game cannot be loaded is not left waiting in the lobby @phone", async ({
    page,
    rooms,
    consoleErrors,
  }) => {
    consoleErrors.allow(/ERR_FAILED/);
    const { code } = await rooms.host("sumtate");
    await page.route("**/words/*/sumtateGuide.json*", (route) => route.abort());
    await page.goto(`/room/${code}`);
    await expect(button(page, "Try again")).toBeVisible();
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(button(page, "Rules")).toBeEnabled();
  });

  test("a host is told when other games could not be loaded, and gets them by trying again @phone", async ({
    page,
    consoleErrors,
  }) => {
    consoleErrors.allow(/ERR_FAILED/);
    const code = await hostInBrowser(page, "Sumtate");
    await page.goto("about:blank");
    let askedForOther = false;
    await page.route("**/words/*/matchAndMixTable.json*", (route) => {
      askedForOther = true;
      return route.abort();
    });
    const release = await holdRequest(page, "**/words/*/sumtateGuide.json*");
    await page.goto(`/room/${code}`);
    await inLobby(page);
    // Asked for now, the other game's words would fail the room's own game with them.
    await page.waitForTimeout(1000);
    expect(askedForOther).toBe(false);
    release();
    await button(page, "Change the game").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Some games could not be loaded");
    await expect(page.getByRole("radio", { name: /Match and Mix/ })).toHaveCount(0);
    await page.unrouteAll();
    await button(page, "Try again").click();
    await button(page, "Change the game").click();
    await expect(page.getByRole("radio", { name: /Match and Mix/ })).toBeVisible();
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveCount(0);
  });
});
