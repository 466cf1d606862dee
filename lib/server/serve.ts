import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { loadApp } from "./app";

interface Settings {
  readonly port: number;
  readonly host: string;
  readonly data: string | undefined;
  /** The folder of the built app. */
  readonly build: string;
}

/** Runs the app, and prints its address once it is ready. */
export async function serve({ port, host, build }: Settings): Promise<void> {
  process.chdir(build);
  const server = createServer().listen(port, host);
  await once(server, "listening");
  const address = server.address() as AddressInfo;
  server.on("request", await loadApp(build, host, address.port));
  console.log(`Reckon is ready at http://localhost:${address.port}`);
}
