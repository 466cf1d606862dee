import { once } from "node:events";
import { createServer, IncomingMessage, ServerResponse } from "node:http";
import { Socket } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { lendResponse, openOutlet } from "./outlet";

const HEADERS = { "Content-Type": "text/event-stream" };

test("a lent response is written to directly, and its route is answered once the reader has gone", async () => {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  const asked = fetch(url);
  const [request, response] = await once(server, "request");
  lendResponse(request, response);
  const forRoute = new Request(url, { headers: request.headers });
  const { out, answer } = openOutlet(forRoute, HEADERS);
  out.write("first");

  const { headers, body } = await asked;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  expect([headers.get("content-type"), (await reader.read()).value]).toEqual(["text/event-stream", "first"]);
  await reader.cancel();
  expect((await answer).body).toBeNull();
  expect(openOutlet(forRoute, HEADERS).out).not.toBe(response);
});

test("a response that is still waiting for its connection is not lent", () => {
  const request = new IncomingMessage(new Socket());
  const response = new ServerResponse(request);
  lendResponse(request, response);
  expect(openOutlet(new Request("http://localhost", { headers: request.headers }), HEADERS).out).not.toBe(response);
});

test("with nothing lent, what is written is the answer's body", async () => {
  const { out, answer } = openOutlet(new Request("http://localhost"), HEADERS);
  out.write("first ");
  out.end("last");
  const response = await answer;
  expect([response.headers.get("content-type"), await response.text()]).toEqual(["text/event-stream", "first last"]);
});

test("with nothing lent, it closes when the reader goes, or has gone", () => {
  const reader = new AbortController();
  const open = () => openOutlet(new Request("http://localhost", { signal: reader.signal }), HEADERS).out;
  const out = open();
  expect(out.destroyed).toBe(false);
  reader.abort();
  expect([out.destroyed, open().destroyed]).toEqual([true, true]);
});

test("with nothing lent, it closes when the body is not wanted, as for a HEAD", async () => {
  const { out, answer } = openOutlet(new Request("http://localhost"), HEADERS);
  const closed = new Promise((resolve) => out.once("close", resolve));
  out.write("first");
  await (await answer).body.cancel();
  await closed;
  expect(out.destroyed).toBe(true);
});
