/** What is answered before it reaches Next, which is not ready or would answer with a bare 500. */
import { type IncomingMessage, maxHeaderSize, type ServerResponse } from "node:http";
import { inLanguage } from "#reader";
import { ENGLISH, splitPath } from "@/lib/platform/language/languages";
import { wordsOf } from "@/lib/platform/language/words";
import { type Notice, noticePage } from "@/lib/platform/notice-page";
import { MOST_BODY_BYTES } from "./largest-body";

const WORDS = wordsOf("notices");

/**
 * More than the limit, Node's 16 kB, so that a request past that can be told why: Node's own refusal has no words. It
 * also leaves room for the headers that the server adds before it passes a request to the teachers' thread.
 */
export const MOST_READ_HEADER_BYTES = 4 * maxHeaderSize;

interface Refusal extends Pick<Notice, "retries"> {
  readonly status: number;
  readonly code: string;
  readonly words: () => Pick<Notice, "title" | "message">;
}

export const REFUSALS = {
  starting: { status: 503, code: "unavailable", words: () => WORDS.starting, retries: true },
  failed: { status: 503, code: "unavailable", words: () => ({ title: WORDS.didNotWork, message: WORDS.serverFailed }) },
  tooLarge: {
    status: 413,
    code: "too-large",
    words: () => ({ title: WORDS.tooMuch, message: WORDS.tooLarge({ bytes: MOST_BODY_BYTES }) }),
  },
  headersTooLarge: {
    status: 431,
    code: "too-large",
    words: () => ({ title: WORDS.tooMuch, message: WORDS.headersTooLarge }),
  },
  unreadable: { status: 400, code: "bad-input", words: () => WORDS.brokenLink },
  otherSite: { status: 403, code: "other-site", words: () => WORDS.otherSite },
} satisfies Record<string, Refusal>;

/** Why a request cannot be read, if it cannot. */
export function faultOf({ url = "", headers, rawHeaders }: IncomingMessage): Refusal | undefined {
  if (url.length + rawHeaders.join("").length > maxHeaderSize) return REFUSALS.headersTooLarge;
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

/** Where a person may be looking, answers with a page in the language of its address. All else gets JSON in English. */
export function refuse(request: IncomingMessage, response: ServerResponse, refusal: Refusal): void {
  const { status, code, words, retries } = refusal;
  const wantsPage = request.headers.accept?.includes("text/html");
  const isPage = wantsPage ? !isForApi(request) : request.method === "GET" && !request.url?.startsWith("/api/");
  const always = { "Cache-Control": "no-store", ...(retries && { "Retry-After": "2" }) };
  if (isPage) {
    const { language } = splitPath(request.url ?? "");
    const { headers, html } = inLanguage(language, () => noticePage({ ...words(), retries }));
    response.writeHead(status, { ...always, ...headers }).end(html);
  } else {
    const json = JSON.stringify({ error: { code, message: inLanguage(ENGLISH, words).message } });
    response.writeHead(status, { ...always, "Content-Type": "application/json" }).end(json);
  }
}
