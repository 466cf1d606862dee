// Prints the Debian packages that the tests need and this machine lacks.
import { findBrowser } from "./steps/browser.js";
import { findPostgres } from "./steps/postgres.js";

if (!findBrowser()) console.log("chromium");
if (!process.env.TEST_DATABASE_URL && !findPostgres()) console.log("postgresql");
