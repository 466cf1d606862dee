import { install } from "./steps/install.js";
import { run, scriptOf } from "./steps/run.js";

await install();
await run(process.execPath, [scriptOf("next"), "dev", "--hostname", "127.0.0.1", ...process.argv.slice(2)]);
