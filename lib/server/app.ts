import { readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import type Next from "next";

/**
 * Loads the built app. Next's own server.js cannot be used: it says "ready" before the database is, answers a taken
 * port with a stack trace, and leaves no time to close the database.
 */
export async function loadApp(build: string, hostname: string, port: number): Promise<RequestListener> {
  const { config } = JSON.parse(readFileSync(join(build, ".next", "required-server-files.json"), "utf8"));
  // As server.js does. Without its configuration to hand, Next looks for a compiler that the build leaves out.
  Object.assign(process.env, { NODE_ENV: "production", __NEXT_PRIVATE_STANDALONE_CONFIG: JSON.stringify(config) });
  const next: typeof Next = createRequire(join(build, "package.json"))("next");
  const app = next({ dir: build, hostname, port });
  await app.prepare();
  return app.getRequestHandler();
}
