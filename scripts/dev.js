import { writeFonts } from "./steps/fonts.js";
import { install } from "./steps/install.js";
import { run, scriptOf, stopWithParent } from "./steps/run.js";

stopWithParent();
await install();
await writeFonts();
// Work in progress gets a data folder of its own, so that a half-written migration never meets real data.
const RECKON_DATA = process.env.RECKON_DATA || ".data";
await run(process.execPath, [scriptOf("next"), "dev", "--hostname", "127.0.0.1", ...process.argv.slice(2)], {
  RECKON_DATA,
});
