/**
 * Next gzips a script or style sheet afresh for each device. The build keeps a Brotli copy of each, which is an eighth
 * smaller and costs the server nothing to compress, so a browser that reads Brotli is led to that.
 */
import { readdirSync } from "node:fs";
import type { RequestListener } from "node:http";
import { extname, join } from "node:path";

const TYPES: Readonly<Record<string, string>> = {
  ".js": "application/javascript; charset=UTF-8",
  ".css": "text/css; charset=UTF-8",
};

export function preferBrotli(build: string, answer: RequestListener): RequestListener {
  const files = new Set(readdirSync(join(build, ".next/static/chunks")).map((name) => `/_next/static/chunks/${name}`));
  return (request, response) => {
    const { method, url = "", headers } = request;
    const type = TYPES[extname(url)];
    // Any other request might be answered with an error's own text, which would not be in Brotli.
    const isPlain = method === "GET" && !(headers.range || headers["if-match"] || headers["if-unmodified-since"]);
    if (type && isPlain && files.has(`${url}.br`) && /\bbr\s*(,|$)/.test(String(headers["accept-encoding"]))) {
      request.url = `${url}.br`;
      response.setHeader("Content-Type", type).setHeader("Content-Encoding", "br");
    }
    answer(request, response);
  };
}
