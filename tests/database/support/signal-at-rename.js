// Loaded into a command, which then sends itself SIGNAL just as it would rename a file whose path matches RENAMING.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { renameSync } = fs;
fs.renameSync = (from, to) => {
  if (new RegExp(process.env.RENAMING).test(from)) {
    fs.writeSync(1, "renaming");
    process.kill(process.pid, process.env.SIGNAL);
  }
  renameSync(from, to);
};
syncBuiltinESMExports();
