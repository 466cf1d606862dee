import { stopWithParent } from "./steps/run.js";

stopWithParent();
await import("./build.js");
// In this same process, so that its arguments and signals reach the server.
await import("../bin/reckon.js");
