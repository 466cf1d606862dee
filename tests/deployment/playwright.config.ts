import { defineConfig } from "@playwright/test";
import everyday from "../../playwright.config";

const { launchOptions } = everyday.use;

export default defineConfig({
  ...everyday,
  testDir: ".",
  outputDir: "../../test-results",
  globalSetup: "../browser/support/setup.ts",
  workers: 1,
  timeout: 120_000,
  // Room pages wait ten seconds before they take a new build.
  expect: { timeout: 30_000 },
  projects: [{ name: "laptop", use: { viewport: { width: 1366, height: 768 } } }],
  use: {
    ...everyday.use,
    // Caddy's own authority is put in no trust store, and Playwright's option for that leaves out service workers.
    launchOptions: { ...launchOptions, args: [...launchOptions.args, "--ignore-certificate-errors"] },
  },
});
