/** What is answered before it reaches Next, which is not ready or would answer with a bare 500. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { type Notice, noticePage } from "@/lib/platform/notice-page";
import { MOST_BODY_BYTES } from "./largest-body";

/** Between threads. Node lets 16 kB in, and the server then adds the address to them. */
export const MOST_PASSED_HEADER_BYTES = 65_536;

interface Refusal extends Notice {
  readonly status: number;
  readonly code: string;
}

export const REFUSALS = {
  starting: {
    status: 503,
    code: "unavailable",
    title: "Nearly ready",
    message: "Reckon is starting, and will open in a moment.",
    retries: true,
  },
  failed: {
    status: 503,
    code: "unavailable",
    title: "That did not work",
    message: "Something went wrong on the server, so that may not be saved. Try again.",
  },
  tooLarge: {
    status: 413,
    code: "too-large",
    title: "That is too much to send",
    message: `The body is over ${MOST_BODY_BYTES.toLocaleString("en")} bytes.`,
  },
  unreadable: {
    status: 400,
    code: "bad-input",
    title: "That link is broken",
    message: "This address cannot be read. Part of the link may be missing.",
  },
  otherSite: {
    status: 403,
    code: "other-site",
    title: "That came from another site",
    message: "Reckon takes forms only from its own pages. If this was one, tell whoever looks after Reckon.",
  },
} satisfies Record<string, Refusal>;

/** Why a request cannot be read, if it cannot. */
export function faultOf({ url = "", headers }: IncomingMessage): Refusal | undefined {
  if (Number(headers["content-length"] ?? 0) > MOST_BODY_BYTES) return REFUSALS.tooLarge;
  try {
    decodeURIComponent(url.split("?", 1)[0] ?? "");
    return undefined;
  } catch {
    return REFUSALS.unreadable;
  }
}

export function isForApi({ url = "" }: IncomingMessage): boolean {
  return url.startsWith("/api/v1/");
}

/** Answers with a page where a person may be looking, and else with JSON. */
export function refuse(request: IncomingMessage, response: ServerResponse, refusal: Refusal): void {
  const { status, code, message, retries } = refusal;
  const wantsPage = request.headers.accept?.includes("text/html");
  const isPage = wantsPage ? !isForApi(request) : request.method === "GET" && !request.url?.startsWith("/api/");
  const always = { "Cache-Control": "no-store", ...(retries && { "Retry-After": "2" }) };
  if (isPage) {
    const { headers, html } = noticePage(refusal);
    response.writeHead(status, { ...always, ...headers }).end(html);
  } else {
    const json = JSON.stringify({ error: { code, message } });
    response.writeHead(status, { ...always, "Content-Type": "application/json" }).end(json);
  }
}
