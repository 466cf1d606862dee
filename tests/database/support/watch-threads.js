// Loaded into each thread of a test's server. It notes which thread's Next answers each request, and ends the teachers'
// thread, as it starts or at a request, while the folder THREADS has a file named "crash".
import { subscribe } from "node:diagnostics_channel";
import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { isMainThread, workerData } from "node:worker_threads";

const folder = process.env.THREADS;

subscribe("http.server.response.finish", ({ request }) => {
  // Next keeps what it knows of a request under this symbol.
  if (!request[Symbol.for("NextInternalRequestMeta")]) return;
  appendFileSync(join(folder, isMainThread ? "rooms" : "teachers"), `${request.url}\n`);
});

if (workerData?.loan) {
  const crashIfTold = () => existsSync(join(folder, "crash")) && process.exit(1);
  subscribe("http.server.request.start", crashIfTold);
  crashIfTold();
}
