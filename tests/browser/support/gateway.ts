import { once } from "node:events";
import { createServer, request as forward, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { test as base } from "./test";

/**
 * A reverse proxy in front of the server, which can fail as real ones do, or pretend that there is a new version. It
 * passes on only whole responses, so it holds back a stream for ever.
 */
class Gateway {
  url = "";
  state: "working" | "bad-gateway" | "hanging" = "working";
  /** How many of the next POSTs get lost on their way, with no answer. */
  postsToSwallow = 0;
  /** Where a response stops part-way, as on a slow line. */
  stall: { before: string; until: Promise<void> } | null = null;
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

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url: path = "/", method, headers } = request;
    this.log.push({ path, cookie: headers.cookie });
    if (this.state === "hanging") return;
    if (this.state === "bad-gateway") return void response.writeHead(502).end("Bad Gateway");
    if (method === "POST" && this.postsToSwallow > 0) return void this.postsToSwallow--;

    const onward = forward(this.#upstream + path, { method, headers: { ...headers, "accept-encoding": "identity" } });
    response.on("close", () => onward.destroy());
    const [answer] = await once(request.pipe(onward.on("error", () => response.destroy())), "response");
    const body = await buffer(answer);
    const { "content-length": _, ...passed } = answer.headers;
    response.writeHead(answer.statusCode, passed);
    if (this.stall && body.includes(this.stall.before)) {
      const at = body.indexOf(this.stall.before);
      response.write(body.subarray(0, at));
      await this.stall.until;
      return void response.end(body.subarray(at));
    }
    response.end(path.endsWith("/sw.js") ? `${body}\nself.version = ${this.version};` : body);
  }
}

export const test = base.extend<{ gateway: Gateway }>({
  gateway: async ({ server }, use) => {
    const gateway = new Gateway(server.url);
    await gateway.start();
    await use(gateway);
    gateway.stop();
  },
});
