import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { freshPlace } from "./support/databases";
import { freePort } from "./support/ports";

test("a server whose log has no reader still answers, and still stops", async () => {
  const [{ folder }, port] = [await freshPlace("embedded"), await freePort()];
  const args = ["bin/reckon.js", "--port", `${port}`, "--data", folder];
  const server = spawn(process.execPath, args, { env: { PATH: process.env.PATH } });
  onTestFinished(() => void server.kill("SIGKILL"));
  server.stdout.destroy();
  server.stderr.destroy();

  const health = async () =>
    (await fetch(`http://127.0.0.1:${port}/api/v1/health`, { signal: AbortSignal.timeout(5000) })).status;
  await expect.poll(health, { timeout: 60_000, interval: 200 }).toBe(200);
  server.kill("SIGTERM");
  expect(await once(server, "exit")).toEqual([0, null]);
});
