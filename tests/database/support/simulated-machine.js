// Loaded into the embedded database's thread before its own code, by `simulateMachine`.
import fs from "node:fs";
import { getEnvironmentData } from "node:worker_threads";

const { clock, diskFull, crashing, synced } = getEnvironmentData("machine");
const [{ now }, { fsyncSync, writeSync }] = [Date, fs];

Date.now = () => clock[0] || now();

fs.writeSync = (descriptor, ...rest) => {
  if (crashing[0]) process.exit(1);
  if (diskFull[0] && fs.fstatSync(descriptor).isFile()) throw Object.assign(new Error("No space"), { code: "ENOSPC" });
  return writeSync(descriptor, ...rest);
};

fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  synced[++synced[0]] = fs.fstatSync(descriptor).ino;
};
