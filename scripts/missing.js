// Prints the Debian packages that the tests need and this machine lacks.
import { findBrowser, SHELL } from "./steps/browser.js";
import { missingPrograms } from "./steps/engines.js";
import { findPgBouncer, findPostgres } from "./steps/postgres.js";

if (!process.env.CHROME_PATH && !findBrowser()?.endsWith(SHELL)) console.log(SHELL);
if (!findPostgres()) console.log("postgresql");
if (!findPgBouncer()) console.log("pgbouncer");
for (const { debian } of missingPrograms()) if (debian) console.log(debian);
