import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, fail, scriptOf } from "./run.js";

/** Chromium with no window around its pages, which is lighter. */
export const SHELL = "chromium-headless-shell";
const NAMES = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

/**
 * The Chromium that is named by CHROME_PATH, or else on the PATH.
 * @returns {string | undefined}
 */
export function findBrowser() {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/**
 * The path of a Chromium, which is fetched if there is none.
 * @returns {Promise<string>}
 */
export async function requireBrowser() {
  const path = findBrowser() ?? (await downloadBrowser()) ?? (await installSystemBrowser());
  if (!path) fail("No browser was found, and none could be fetched. Install Chromium, or set CHROME_PATH.");
  if (!existsSync(path)) fail(`CHROME_PATH names ${path}, which does not exist.`);
  return path;
}

/** @returns {Promise<string | undefined>} */
async function downloadBrowser() {
  const { chromium } = await import("@playwright/test");
  const path = chromium.executablePath();
  if (!existsSync(path)) {
    await attempt(process.execPath, [scriptOf("@playwright/test", "playwright"), "install", "--no-shell", "chromium"]);
  }
  // A download can lack the system's libraries.
  return existsSync(path) && (process.platform !== "linux" || (await attempt(path, ["--version"])) === 0)
    ? path
    : undefined;
}

/** @returns {Promise<string | undefined>} */
async function installSystemBrowser() {
  if (process.getuid?.() !== 0 || !existsSync("/usr/bin/apt-get")) return undefined;
  await attempt("apt-get", ["update"]);
  await attempt("apt-get", ["install", "-y", "--no-install-recommends", SHELL], {
    DEBIAN_FRONTEND: "noninteractive",
  });
  return findBrowser();
}
