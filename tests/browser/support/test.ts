import { test as base, expect } from "@playwright/test";
import { skipLessons } from "../../support/skip-lessons";
import { pace } from "./pace";
import { Server } from "./server";

export { expect };

/** A server that is starting answers 503. The last is Chromium's wording for the service worker. */
const NETWORK_ERROR = /net::ERR_|Failed to fetch|status of 503|when fetching the script/;
const STARTING_TIME = 120_000;

interface Fixtures {
  /** With `test.use({ ownServer: true })`, each test gets a new server and database. */
  ownServer: boolean;
  /** With `test.use({ newcomer: true })`, the guided first turns are not skipped. */
  newcomer: boolean;
  preparesContexts: undefined;
  /** Any test may kill and restart it: no other test uses it meanwhile, and it is started again for the next. */
  server: Server;
  /** A console error or an uncaught exception fails the test, unless it is allowed. A kill allows network errors. */
  consoleErrors: { allow(pattern: RegExp): void };
}

export const test = base.extend<Fixtures, { workerServer: Server }>({
  ownServer: [false, { option: true }],

  newcomer: [false, { option: true }],

  // Tests make contexts of their own, and `newPage` does too, so each is prepared where they all come from.
  preparesContexts: [
    async ({ browser, context, newcomer }, use) => {
      async function prepare(made) {
        await pace(made);
        if (!newcomer) await made.addInitScript(skipLessons);
      }
      const { newContext } = browser;
      await prepare(context);
      browser.newContext = async (options) => {
        const made = await newContext.call(browser, options);
        await prepare(made);
        return made;
      };
      await use(undefined);
      browser.newContext = newContext;
    },
    { auto: true },
  ],

  workerServer: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = new Server();
      await use(server);
      await server.discard();
    },
    { scope: "worker" },
  ],

  server: [
    async ({ ownServer, workerServer }, use) => {
      const server = ownServer ? new Server() : workerServer;
      await server.start();
      await use(server);
      if (ownServer) await server.discard();
    },
    { timeout: STARTING_TIME },
  ],

  baseURL: ({ server }, use) => use(server.url),

  consoleErrors: [
    async ({ context, server }, use) => {
      const killsBefore = server.kills;
      const allowed: RegExp[] = [];
      const errors: string[] = [];
      const note = (error: string) => {
        if (server.kills === killsBefore || !NETWORK_ERROR.test(error)) errors.push(error);
      };
      context.on("console", (message) => {
        if (message.type() === "error") note(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (thrown) => note(String(thrown.error())));

      await use({ allow: (pattern) => allowed.push(pattern) });

      const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
      expect(unexpected, "errors in the browser's console").toEqual([]);
    },
    { auto: true },
  ],
});
