// The embedded database has a thread of its own, which a test's spies and fake clocks do not reach.
import fs from "node:fs";
import { setEnvironmentData } from "node:worker_threads";
import { onTestFinished, vi } from "vitest";

const MOST_SYNCS = 100_000;

const shared = (length = 1) => new Float64Array(new SharedArrayBuffer(length * Float64Array.BYTES_PER_ELEMENT));

/** Puts the clock and disk of each embedded database that is opened from now on in the test's hands. */
export function simulateMachine() {
  // The first of `synced` counts the rest.
  const machine = { clock: shared(), diskFull: shared(), crashing: shared(), synced: shared(MOST_SYNCS) };
  setEnvironmentData("machine", machine);
  vi.stubEnv("NODE_OPTIONS", `--import=${new URL("simulated-machine.js", import.meta.url)}`);
  const { statfsSync } = fs;
  const space = vi
    .spyOn(fs, "statfsSync")
    .mockImplementation((path) => ({ ...statfsSync(path), ...(machine.diskFull[0] && { bavail: 0 }) }));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    space.mockRestore();
  });
  return {
    stopClockAt: (moment: number) => void machine.clock.fill(moment),
    setDiskFull: (full: boolean) => void machine.diskFull.fill(Number(full)),
    /** While this is set, the thread dies as soon as it writes. */
    setCrashing: (crashing: boolean) => void machine.crashing.fill(Number(crashing)),
    /** The inode of each file that has really been synced since this was last called. */
    takeSyncs() {
      const inodes = [...machine.synced.subarray(1, 1 + machine.synced[0])];
      machine.synced[0] = 0;
      return inodes;
    },
  };
}
