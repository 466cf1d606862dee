import { dayOf, TODAY } from "@/lib/play/device/today";
import { latch } from "../support/latch";
import { expectAccessible } from "./support/accessibility";
import { test } from "./support/gateway";
import { weighScripts } from "./support/scripts";
import { storeSetting } from "./support/storage";
import { expect } from "./support/test";

const ownMonster = (page) => page.getByRole("link", { name: "My monster" }).locator("svg");

test("the home page leads with today's session, and a game is one tap away @phone", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Play today" })).toHaveAttribute("href", "/today");
  await expect(page.getByRole("link", { name: /^Adsumudi/ })).toHaveAttribute("href", "/adsumudi/solo");
  await expect(ownMonster(page)).toBeVisible();
  // Ten ways on, and the choice of language.
  await expect(page.locator("a, button, summary").filter({ visible: true })).toHaveCount(11);

  const day = dayOf(Date.now());
  for (const [session, name] of [
    [{ day, done: false }, "Carry on"],
    [{ day, done: true }, "See what grew"],
    [{ day: "2020-01-01", done: true }, "Play today"],
  ] as const) {
    await storeSetting(page, TODAY, session);
    // As when a tablet that was left on Home is picked up again.
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(page.getByRole("link", { name })).toHaveAttribute("href", "/today");
  }
});

test.describe("on a first visit", () => {
  test.use({ serviceWorkers: "block" });

  test("the home page loads at most 200 kB of gzipped JavaScript, which moves nothing @phone", async ({ page }) => {
    const weigh = weighScripts(page);
    const { released, release } = latch();
    await page.route("**/_next/**/*.js", (route) => released.then(() => route.continue()));
    await page.goto("/", { waitUntil: "commit" });
    await expect(page.getByText("More", { exact: true })).toBeVisible();
    await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
    const boxes = () =>
      page.locator("main a:visible").evaluateAll((links) => links.map((link) => link.getBoundingClientRect().toJSON()));
    const before = await boxes();
    release();
    await expect(ownMonster(page)).toBeVisible();
    await expect(page.getByText("Stop 1 · Pebble Beach")).toBeVisible();
    await expect(page.getByText("The facts you learn")).toBeVisible();
    expect(await boxes()).toEqual(before);
    const bytes = await weigh();
    console.log(`The home page loads ${(bytes / 1000).toFixed(1)} kB of gzipped JavaScript.`);
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThanOrEqual(200_000);
  });

  test("the home page is not drawn until all its buttons have come @phone", async ({ page, gateway }) => {
    const { released, release } = latch();
    gateway.stall = { before: "<nav", until: released };
    await page.goto(gateway.url, { waitUntil: "commit" });
    const paints = () => page.evaluate(() => performance.getEntriesByType("paint").length);
    await expect
      .poll(() => page.evaluate(() => document.styleSheets.length > 2 && !!document.querySelector("main")))
      .toBe(true);
    await page.waitForTimeout(500);
    expect(await paints()).toBe(0);
    release();
    await expect.poll(paints).toBeGreaterThan(0);
  });
});

test("scripts and styles come in Brotli or gzip, alike, and scripts ask to be compiled ahead @laptop", async ({
  request,
}) => {
  const paths = new Set((await (await request.get("/")).text()).match(/\/_next\/static\/chunks\/[\w.-]+/g));
  expect(new Set([...paths].map((path) => path.split(".").at(-1)))).toEqual(new Set(["js", "css"]));
  for (const path of paths) {
    const get = (encodings, more = {}) => request.get(path, { headers: { "Accept-Encoding": encodings, ...more } });
    const [packed, other] = [await get("gzip, br, zstd"), await get("gzip, br;q=0")];
    const text = await other.text();
    expect(text.startsWith("//# allFunctionsCalledOnLoad\n")).toBe(path.endsWith(".js"));
    expect(await packed.text()).toBe(text);
    expect([packed, other].map((answer) => answer.headers()["content-encoding"] === "br")).toEqual([true, false]);
    for (const name of ["content-type", "cache-control", "vary", "content-security-policy"]) {
      expect(packed.headers()[name]).toBe(other.headers()[name]);
    }
    expect(await (await get("br", { Range: "bytes=0-9" })).text()).toBe(text.slice(0, 10));
  }
});

test("a stored page comes in Brotli as it does in gzip, and is asked for again at each visit @laptop", async ({
  request,
}) => {
  const get = (path, encodings, more = {}) => request.get(path, { headers: { "Accept-Encoding": encodings, ...more } });
  for (const path of ["/", "/es", "/adsumudi/table", "/ar/facts", "/show?sum=42-17"]) {
    const [packed, other] = [await get(path, "gzip, br"), await get(path, "gzip")];
    expect(await packed.text()).toBe(await other.text());
    expect(packed.headers()).toMatchObject({ "content-encoding": "br", "cache-control": "no-cache" });
    for (const name of ["content-type", "cache-control", "content-security-policy", "x-frame-options"]) {
      expect(packed.headers()[name]).toBe(other.headers()[name]);
    }
    expect(await other.text()).toContain(JSON.parse(packed.headers().etag));
    expect((await get(path, "br", { "If-None-Match": packed.headers().etag })).status()).toBe(304);
    expect((await get(path, "gzip, br", { rsc: "1" })).headers()["content-type"]).toBe("text/x-component");
  }
});

test("a cache may keep only what has this build in its address, and never a page that is drawn for its reader @laptop", async ({
  request,
}) => {
  const build = JSON.parse((await request.get("/", { headers: { "Accept-Encoding": "br" } })).headers().etag);
  const ruleOf = async (path) => (await request.get(path)).headers()["cache-control"];
  const words = "/words/es/scoreboard.json";
  for (const path of ["/en/facts", "/serwist/sw.js", "/es/manifest.webmanifest", words, `${words}?another-build`]) {
    expect(await ruleOf(path), path).toBe("no-cache");
  }
  expect(await ruleOf(`${words}?${build}`)).toBe("public, max-age=31536000, immutable");
  expect(await ruleOf(`/room/BBBBB?${build}`)).toContain("no-store");
});

test("the rules lead to the tips, and a tip to its lesson on the path", async ({ page }) => {
  await page.goto("/");
  await page.getByText("More", { exact: true }).click();
  await page.getByRole("link", { name: "How to play" }).click();
  for (const name of ["Feed the monster", "Easy", "Medium", "Hard", "Monstrous"]) {
    await expect(page.getByRole("heading", { name })).toBeVisible();
  }
  await page.getByRole("link", { name: "Tips" }).click();
  await expect(page.getByRole("link", { name: "Learn to make ones" })).toHaveAttribute(
    "href",
    "/today?stop=make-ones&lesson",
  );
});

for (const path of ["/", "/adsumudi", "/adsumudi/tips", "/offline"]) {
  test(`${path} passes axe, fits the width and asks no other site for anything`, async ({ page, context, server }) => {
    const origins = new Set<string>();
    context.on("request", (request) => origins.add(new URL(request.url()).origin));
    await page.goto(path);
    await expectAccessible(page);
    expect(await page.locator("html").evaluate((html) => html.scrollWidth)).toBe(page.viewportSize()?.width);
    expect([...origins]).toEqual([server.url]);
  });
}

test("the four signs and a name's accents are drawn in our own fonts, not the device's @laptop", async ({
  page,
  context,
}) => {
  await page.goto("/");
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  const inspector = await context.newCDPSession(page);
  await inspector.send("DOM.enable");
  await inspector.send("CSS.enable");
  for (const [selector, family] of [
    ["h1", /Fredoka/],
    ["summary span", /Lexend/],
  ] as const) {
    await page
      .locator(selector)
      .first()
      .evaluate((element) => element.replaceChildren("+−×÷ŁŠ"));
    await expect(page.locator(selector).first()).toBeVisible();
    const { root } = await inspector.send("DOM.getDocument");
    const { nodeId } = await inspector.send("DOM.querySelector", { nodeId: root.nodeId, selector });
    const { fonts } = await inspector.send("CSS.getPlatformFontsForNode", { nodeId });
    for (const font of fonts)
      expect(font).toMatchObject({ familyName: expect.stringMatching(family), isCustomFont: true });
    expect(fonts.reduce((sum, { glyphCount }) => sum + glyphCount, 0)).toBe(6);
  }
});

test("the monster keeps still for someone who asks for less motion @laptop", async ({ page }) => {
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("/");
  await expect(ownMonster(page)).toBeVisible();
  expect(await animations()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(animations).toBe(0);
});
