// From the first release to this checkout's build, under the first release's own tabs.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { signUp } from "../browser/support/adult";
import { storedForOffline } from "../browser/support/offline";
import { solveCard } from "../browser/support/outbox";
import { pace } from "../browser/support/pace";
import { installIn } from "../support/package";
import { logOf, startServer } from "../support/reckon";
import { skipLessons } from "../support/skip-lessons";
import { startRace, takeCard } from "./race";

const FIRST_RELEASE = "8552c599b7b8c5229098af1beea6e17f306b59bf";

test("a room plays on, an outbox is accepted, and an adult stays signed in", async ({ browser }) => {
  test.setTimeout(600_000);
  const home = mkdtempSync(join(tmpdir(), "reckon-"));
  const first =
    process.env.UPGRADE_FROM ?? (await installIn(home, `git+${pathToFileURL(process.cwd())}#${FIRST_RELEASE}`));
  const data = ["--data", join(home, "data")];
  let server = await startServer(data, {}, { command: join(first, "bin", "reckon.js") });
  const { url } = server;

  async function device(options = {}) {
    const context = await browser.newContext({ baseURL: url, ...options });
    await pace(context);
    await context.addInitScript(skipLessons);
    return context.newPage();
  }
  const [adult, host, friend] = [await device(), await device(), await device({ serviceWorkers: "block" })];
  const build = readFileSync("dist/.next/BUILD_ID", "utf8");
  const isNew = async (page) => (await page.content().catch(() => "")).includes(build);

  try {
    const { email } = await signUp(adult);
    await adult.goto("/");
    await storedForOffline(adult);
    await startRace(url, host, friend);
    await takeCard(host, friend, "Next card");
    await takeCard(host, friend, "Next card", async () => {
      await server.stop();
      await solveCard(adult, 17);
      server = await startServer([...data, "--port", new URL(url).port]);
    });
    await takeCard(host, friend, "Finish");
    expect([await isNew(host), await isNew(friend), await isNew(adult)]).toEqual([true, true, false]);

    const saved = async () => (await (await adult.request.get("/account/export")).json()).games.length;
    await adult.evaluate(() => dispatchEvent(new Event("online")));
    await expect.poll(saved).toBe(1);
    await adult.goto("/");
    await expect.poll(() => isNew(adult)).toBe(true);
    await adult.goto("/account");
    await expect(adult.getByText(email)).toBeVisible();
    expect(logOf(await server.stop()).filter(({ level }) => level === "error")).toEqual([]);
  } finally {
    await server.stop("SIGKILL");
    rmSync(home, { recursive: true });
  }
});
