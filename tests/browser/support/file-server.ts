import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The least that a web host does: files, a folder's index.html after a redirect to its slash, and 404.html. */
export async function serveFiles(folder: string) {
  const asked: string[] = [];
  const missing: string[] = [];
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, "http://files.invalid");
    asked.push(pathname);
    const file = join(folder, decodeURIComponent(pathname), pathname.endsWith("/") ? "index.html" : "");
    const found = request.method === "GET" ? statSync(file, { throwIfNoEntry: false }) : undefined;
    if (found?.isDirectory()) return response.writeHead(301, { Location: `${pathname}/${search}` }).end();
    if (!found) missing.push(pathname);
    const sent = found ? file : join(folder, "404.html");
    const headers = {
      "Content-Type": TYPES[extname(sent)] ?? "application/octet-stream",
      "Cache-Control": "max-age=600",
    };
    return response.writeHead(found ? 200 : 404, headers).end(readFileSync(sent));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return { url: `http://127.0.0.1:${server.address().port}`, asked, missing, stop };
}
