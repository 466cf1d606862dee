import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

/** A reverse proxy in front of the server, which can fail as real ones do, or pretend that there is a new version. */
export class Gateway {
  url = "";
  state: "working" | "bad-gateway" | "hanging" = "working";
  /** Written into the service worker: to a browser, other bytes are another version. */
  version = 1;
  /** The requests that it has had. */
  readonly log: { path: string; cookie: string | undefined }[] = [];
  readonly #server = createServer((request, response) => {
    this.#answer(request, response).catch(() => response.destroy());
  });
  readonly #upstream: string;

  constructor(upstream: string) {
    this.#upstream = upstream;
  }

  async start(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer({ url: path = "/", headers }: IncomingMessage, response: ServerResponse): Promise<void> {
    this.log.push({ path, cookie: headers.cookie });
    if (this.state === "hanging") return;
    if (this.state === "bad-gateway") return void response.writeHead(502).end("Bad Gateway");

    const answer = await fetch(this.#upstream + path, { headers: { "accept-encoding": "identity" } });
    const body = Buffer.from(await answer.arrayBuffer());
    response.writeHead(answer.status, [...answer.headers].filter(([name]) => name !== "content-length").flat());
    response.end(path.endsWith("/sw.js") ? `${body}\nself.version = ${this.version};` : body);
  }
}
