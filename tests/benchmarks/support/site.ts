import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import config from "../../../playwright.config";
import { startServer } from "../../support/reckon";

/** The built server on an empty database, for as long as `visit` takes. */
export async function withSite(visit: (url: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "reckon-"));
  const { url, stop } = await startServer(["--data", folder]);
  try {
    await visit(url);
  } finally {
    await stop();
    rmSync(folder, { recursive: true });
  }
}

/** The browser tests' Chromium, from which no name leads off this machine. */
export function launchChromium(...flags: string[]) {
  const { executablePath, args } = config.use.launchOptions;
  return chromium.launch({ executablePath, args: [...args, ...flags] });
}
