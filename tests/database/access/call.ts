import { actionBody } from "../../support/room-client";
import { ACTIONS } from "./entrances";
import type { Row } from "./row";

interface Answer {
  /** Anything but the first two is a fault, of the server or of the row. */
  verdict: "let in" | "refused" | string;
  /** The headers and the body. */
  text: string;
}

const HUNG_MS = 30_000;
const REFUSING_CODES = ["signed-out", "not-found", "not-a-member", "not-the-host", "other-class"];
const REFUSING_STATUSES = [303, 307, 401, 403, 404];

/** Makes a row's request as a browser would. */
export async function call(origin: string, row: Row, input, classId: string, cookie: string): Promise<Answer> {
  const { path, headers, ...request } = requestFor(row, input);
  const response = await fetch(origin + path.replace("[id]", classId), {
    ...request,
    headers: { ...headers, cookie, origin },
    redirect: "manual",
    signal: AbortSignal.timeout(HUNG_MS),
  });
  const body = await textOf(response);
  return { verdict: verdictOf(row, response.status, body), text: JSON.stringify([...response.headers]) + body };
}

/** Of a stream, only the first event. */
async function textOf(response: Response): Promise<string> {
  if (response.headers.get("content-type") !== "text/event-stream") return response.text();
  let text = "";
  for await (const part of response.body.pipeThrough(new TextDecoderStream())) {
    text += part;
    if (text.includes("\n\n")) break;
  }
  return text;
}

function requestFor({ kind, name }: Row, input) {
  if (kind === "page") return { path: input };
  if (kind === "route") {
    const [method, path] = name.split(" ");
    return {
      method,
      path: input.path ?? path,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(input.body),
    };
  }
  const { id, address } = ACTIONS.get(name);
  const headers = { "Next-Action": id, Accept: "text/x-component" };
  return { method: "POST", path: address, headers, body: actionBody(input) };
}

function verdictOf(row: Row, status: number, body: string): string {
  if (row.kind === "action" && !row.letIn) {
    const outcome = /^\w+:(\{"ok":.*)$/m.exec(body)?.[1];
    if (!outcome) return `${status} with no outcome`;
    const { ok, code } = JSON.parse(outcome);
    if (ok) return "let in";
    return REFUSING_CODES.includes(code) ? "refused" : outcome;
  }
  if (status === (row.status ?? 200)) return (row.letIn?.(body) ?? true) ? "let in" : "refused";
  return REFUSING_STATUSES.includes(status) ? "refused" : `${status} ${body.slice(0, 200)}`;
}
