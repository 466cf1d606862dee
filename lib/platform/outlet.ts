/**
 * Writing a long answer a piece at a time. Next passes each piece of a route's body through two web streams, and a move
 * pays for that once for each screen. So `reckon serve` lends a route the response itself.
 */
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { Writable } from "node:stream";

const LOAN_HEADER = "x-reckon-loan";

// The command and each of Next's bundles have their own copy of this module.
const shared = globalThis as { reckonLent?: Map<string, ServerResponse> };
shared.reckonLent ??= new Map();
const lent = shared.reckonLent;

export interface Outlet {
  /** It closes when the reader goes, and is destroyed from the start if they have gone already. */
  readonly out: Writable;
  /** For the route to give back. */
  readonly answer: Promise<Response>;
}

/** Lets the route that answers this request write to its response. */
export function lendResponse({ headers }: IncomingMessage, response: ServerResponse): void {
  // One that waits behind another on its connection never hears of a hang-up, so its loan would never end.
  if (!response.socket) return;
  const loan = randomUUID();
  headers[LOAN_HEADER] = loan;
  lent.set(loan, response);
  response.once("close", () => lent.delete(loan));
}

export function openOutlet(request: Request, headers: Readonly<Record<string, string>>): Outlet {
  const response = lent.get(request.headers.get(LOAN_HEADER) ?? "");
  if (response) {
    // By the time that Next has its answer, there is nothing left for it to send.
    return { out: response.writeHead(200, headers), answer: once(response, "close").then(() => new Response()) };
  }
  // As under `next dev`, or for a HEAD. Next neither reads nor cancels the body of an answer to someone who has gone.
  const { readable, writable } = new TransformStream<Uint8Array>();
  const out = Writable.fromWeb(writable, { signal: request.signal }).on("error", () => undefined);
  return { out, answer: Promise.resolve(new Response(readable, { headers })) };
}
