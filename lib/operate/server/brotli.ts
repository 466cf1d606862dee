/**
 * Next gzips a script, a style sheet or a stored page afresh for each device. The build keeps a Brotli copy of each, which
 * is an eighth to a third smaller and costs the server nothing to compress, so a browser that reads Brotli is led to that.
 */
import { readdirSync } from "node:fs";
import type { IncomingMessage, RequestListener } from "node:http";
import { extname, join, sep } from "node:path";
import { pathIn, splitPath } from "@/lib/platform/language/languages";
import { buildIdOf } from "./next-build";

const TYPES: Readonly<Record<string, string>> = {
  ".js": "application/javascript; charset=UTF-8",
  ".css": "text/css; charset=UTF-8",
  ".html": "text/html; charset=utf-8",
};

export function preferBrotli(build: string, answer: RequestListener): RequestListener {
  const files = filesByAddress(build);
  // Unlike a script, a page keeps its address from one build to the next, and an installer may keep its file's date too.
  const forPages = new Map([
    ["ETag", `"${buildIdOf(build)}"`],
    ["Vary", "rsc, Accept-Encoding"],
  ]);
  return (request, response) => {
    const file = files.get(request.url?.split("?", 1)[0] ?? "");
    if (file && takesCopy(request)) {
      request.url = `${file}.br`;
      response.setHeader("Content-Type", TYPES[extname(file)] ?? "").setHeader("Content-Encoding", "br");
      if (file.endsWith(".html")) response.setHeaders(forPages);
    }
    answer(request, response);
  };
}

/** The files that have a copy. A page's is named as Next stores it: `pages/en/facts.html` for `/facts`. */
function filesByAddress(build: string): Map<string, string> {
  const files = new Map<string, string>();
  for (const name of readdirSync(join(build, ".next/static"), { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".br")) continue;
    const file = `/_next/static/${name.replaceAll(sep, "/").slice(0, -".br".length)}`;
    const [, page] = /^\/_next\/static\/pages(.+)\.html$/.exec(file) ?? [];
    files.set(page ? pathIn(splitPath(page).language, page) : file, file);
  }
  return files;
}

function takesCopy({ method, headers }: IncomingMessage): boolean {
  // Any of these might be answered with an error's own text, which would not be in Brotli.
  if (method !== "GET" || headers.range || headers["if-match"] || headers["if-unmodified-since"]) return false;
  // With `rsc`, Next's router is asking for a page's data, at the page's address.
  return !headers.rsc && /\bbr\s*(,|$)/.test(String(headers["accept-encoding"]));
}
