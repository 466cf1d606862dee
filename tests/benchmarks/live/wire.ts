// A browser's requests, at as little cost as can be, since the load shares its cores with the servers.
import { Agent, type ClientRequest, get, request } from "node:http";
import { gunzipSync } from "node:zlib";

// Shorter than a server keeps an idle connection, so that no request meets one that is closing.
const agent = new Agent({ keepAlive: true, timeout: 3000 });

/** Calls a server action from the page at `url`, and gives the text of its answer. It throws a refusal. */
export async function callAction(url: string, id: string, input: unknown, cookie = ""): Promise<string> {
  const { origin } = new URL(url);
  const headers = { "Next-Action": id, Accept: "text/x-component", "Accept-Encoding": "gzip", cookie, origin };
  const text = await new Promise<string>((resolve, reject) => {
    const sent = request(url, { method: "POST", agent, headers }, (response) => {
      const parts = [];
      response.on("data", (part) => parts.push(part));
      response.on("end", () => {
        const body = Buffer.concat(parts);
        resolve(String(response.headers["content-encoding"] ? gunzipSync(body) : body));
      });
    });
    sent.on("error", reject).end(JSON.stringify([input]));
  });
  if (!text.includes('{"ok":true')) throw new Error(`An action failed: ${text.slice(0, 300)}`);
  return text;
}

/**
 * Hands each view or change to `see`, unparsed, and opens the stream again when told to. Resolves with the first view.
 * A change spells a new number or text as a view does, so `"sequence":7` is found in either.
 */
export function listen(url: string, cookie: string, see: (view: string) => void) {
  let current: ClientRequest;
  const open = () =>
    new Promise<void>((resolve) => {
      current?.destroy();
      const mine = get(url, { agent: false, headers: { cookie } }, (response) => {
        if (response.statusCode !== 200) throw new Error(`A stream was refused with ${response.statusCode}.`);
        let unread = "";
        response.setEncoding("utf8").on("data", (text) => {
          const events = (unread + text).split("\n\n");
          unread = events.pop();
          for (const event of events) {
            if (event.startsWith("event: view") || event.startsWith("event: change")) resolve(see(event));
            if (event.startsWith("event: renew")) open();
            if (event.startsWith("event: closed")) throw new Error(event);
          }
        });
      });
      mine.on("error", (error) => {
        if (current === mine) throw error;
      });
      current = mine;
    });
  let renewal: NodeJS.Timeout;
  return {
    /** `renewAfter` stands for a stream that was opened earlier, so that a short run has its share of renewals. */
    async open(renewAfter?: number): Promise<void> {
      await open();
      if (renewAfter !== undefined) renewal = setTimeout(open, renewAfter);
    },
    close(): void {
      clearTimeout(renewal);
      const last = current;
      current = undefined;
      last?.destroy();
    },
  };
}

/** Of a view, or an action's answer. */
export const sequenceIn = (text: string): number => Number(/"sequence":(\d+)/.exec(text)[1]);

/** How far each of a room's screens has got. */
export class Screens {
  private readonly reached: number[];
  private waiting: { mark: number; resolve(): void }[] = [];

  constructor(count: number) {
    this.reached = Array(count).fill(-1);
  }

  show(screen: number, mark: number): void {
    this.reached[screen] = Math.max(this.reached[screen], mark);
    const least = Math.min(...this.reached);
    for (const { mark, resolve } of this.waiting) if (mark <= least) resolve();
    this.waiting = this.waiting.filter(({ mark }) => mark > least);
  }

  async allAt(mark: number): Promise<void> {
    if (Math.min(...this.reached) < mark) await new Promise<void>((resolve) => this.waiting.push({ mark, resolve }));
  }
}
