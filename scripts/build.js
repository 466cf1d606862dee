import { build } from "./steps/build.js";
import { unlinkTemporaryClone } from "./steps/global.js";
import { install } from "./steps/install.js";

unlinkTemporaryClone();
await install();
await build();
