/** Answering a request: reading its JSON, and turning an error into a refusal that the asker can be shown. */

import type { z } from "zod";
import { causesOf, codeOf, endsSession, isDiskFull } from "./cannot-start";
import { wordsOf } from "./language/words";
import { log } from "./log";
import { type Notice, noticePage } from "./notice-page";
import { requireInput } from "./read-input";
import { Paused, Refused } from "./refused";

const WORDS = wordsOf("notices");

const STATUSES: Readonly<Record<string, number>> = {
  "signed-out": 401,
  "not-a-member": 403,
  removed: 403,
  "not-found": 404,
  "too-large": 413,
  paused: 429,
  unavailable: 503,
  "disk-full": 507,
};
const headers = { "Cache-Control": "no-store" };

/** The body of a route that deals in people's data: its JSON, or its own response, or the refusal. */
export async function respond(work: () => Promise<object>): Promise<Response> {
  try {
    const answer = await work();
    return answer instanceof Response ? answer : Response.json(answer, { headers });
  } catch (error) {
    const refusal = refusalFor(error);
    const { code, message } = refusal;
    const wait = refusal instanceof Paused && { "Retry-After": String(refusal.secondsLeft) };
    return Response.json(
      { error: { code, message } },
      { status: STATUSES[code] ?? 400, headers: { ...headers, ...wait } },
    );
  }
}

/** For a route that a link or a form leads to: a browser is shown a refusal as a page. */
export async function shownToPerson(request: Request, answer: Promise<Response>): Promise<Response> {
  const response = await answer;
  if (response.status < 400 || !request.headers.get("accept")?.includes("text/html")) return response;
  const isJson = response.headers.get("content-type")?.includes("json");
  const { code = "", message }: { code?: string; message: string } = isJson
    ? (await response.json()).error
    : { message: await response.text() };
  return isOutage(code) ? outagePage(code) : asPage(response.status, { title: WORDS.didNotWork, message });
}

type Outage = keyof typeof WORDS.outages;

/** Whether a refusal's code says that the database is full or away. */
export function isOutage(code: string): code is Outage {
  return Object.hasOwn(WORDS.outages, code);
}

/** Not a 503: the service worker takes that for a server that is down, and would show its own page in place of this. */
export function outagePage(code: Outage, retryAt?: string): Response {
  return asPage(code === "unavailable" ? 500 : STATUSES[code], { ...WORDS.outages[code], retryAt });
}

function asPage(status: number | undefined, notice: Notice): Response {
  const page = noticePage(notice);
  return new Response(page.html, { status, headers: { ...headers, ...page.headers } });
}

/** The driver's codes for a connection that is lost or cannot be made. */
const DRIVER_AWAY = /^CONNECT(ION)?_\w+$/;
/** The system's, which any other connection may give too. */
const SYSTEM_AWAY = /^(ECONN(REFUSED|RESET)|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/;

function isDatabaseAway(causes: readonly Error[]): boolean {
  const hasCode = (codes: RegExp): boolean => causes.some((cause) => codes.test(codeOf(cause) ?? ""));
  const isOfQuery = causes.some((cause) => "query" in cause);
  return causes.some(endsSession) || hasCode(DRIVER_AWAY) || (isOfQuery && hasCode(SYSTEM_AWAY));
}

/** What to tell whoever asked: a refusal, or that the database is full or away. Any other error is a bug, and is thrown. */
export function refusalFor(error: unknown): Refused {
  if (error instanceof Refused) return error;
  const full = isDiskFull(error);
  if (!full && !isDatabaseAway(causesOf(error))) throw error;
  log.error("The database failed", error);
  return full ? new Refused("disk-full", WORDS.notSavedDiskFull) : new Refused("unavailable", WORDS.notSavedNoDatabase);
}

/** A request's JSON. Reading stops as soon as it passes `mostBytes`, whatever length it claimed. */
export async function readJson<Body>(request: Request, schema: z.ZodType<Body>, mostBytes: number): Promise<Body> {
  const chunks: Uint8Array[] = [];
  const reader = request.body?.getReader();
  const read = async (): Promise<Uint8Array | undefined> => (await reader?.read().catch(cutShort))?.value;
  let bytes = 0;
  for (let chunk = await read(); chunk; chunk = await read()) {
    bytes += chunk.length;
    if (bytes > mostBytes) throw new Refused("too-large", WORDS.tooLarge({ bytes: mostBytes }));
    chunks.push(chunk);
  }
  // Not translated: only the JSON API reads a body.
  return requireInput(schema, parse(Buffer.concat(chunks).toString()), "The body");
}

function cutShort(): never {
  // Not translated: only the JSON API reads a body.
  throw new Refused("bad-input", "The body was cut short.");
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Not translated: only the JSON API reads a body.
    throw new Refused("bad-input", "The body is not JSON.");
  }
}
