// A player in a room with no browser: real HTTP, the real actions and the real stream, against a built server.
import { randomUUID } from "node:crypto";
import { TABLE_MODES } from "@/lib/games/list";
import { seeded } from "@/lib/games/random";
import type { Outcome } from "@/lib/platform/refused";
import { withChange } from "@/lib/play/rooms/changes";
import type { Order } from "@/lib/play/rooms/host-orders";
import type { Closing, RoomView, SentMove } from "@/lib/play/rooms/protocol";
import { ACTIONS } from "../database/access/entrances";

export class RoomClient {
  code = "";
  /** The latest that has come, by any way. */
  view: RoomView;
  /** Why the server ended the stream for good, if it has. */
  closed: Closing | null = null;
  /** The text of every answer and event, as it came. */
  readonly wire: string[] = [];
  /** The moves that the server said yes to. */
  readonly acknowledged: SentMove[] = [];
  /** Resolves when the present stream ends, for whatever reason. */
  streamEnded: Promise<void> = Promise.resolve();
  readonly jar = new Map<string, string>();
  private readonly waiting = new Set<() => void>();
  private stream: AbortController | null = null;

  /** A guest, unless given a sign-in from `cookieFor`. Set `origin` later to change instance. */
  constructor(
    public origin: string,
    cookie?: { name: string; value: string },
    private readonly screen = false,
  ) {
    if (cookie) this.jar.set(cookie.name, cookie.value);
  }

  get cookie(): string {
    return [...this.jar].map((pair) => pair.join("=")).join("; ");
  }

  /** Any action, by its name in the access table. It throws only if the server cannot be reached or fails. */
  async act<Value = RoomView>(name: string, input: unknown): Promise<Outcome<Value>> {
    const { id, address } = ACTIONS.get(name);
    // A tab sends its moves to its room's own page, where the server has a shorter way in for them.
    const text = await this.text(name === "room/move" && this.code ? `/room/${this.code}` : address, {
      method: "POST",
      headers: { "Next-Action": id, Accept: "text/x-component" },
      body: actionBody(input),
    });
    const outcome = outcomeIn(text);
    if (outcome.ok && name.startsWith("room/") && "code" in outcome.value) this.take(outcome.value);
    return outcome;
  }

  /** Makes a room, and gives its code. Like `join` and `order`, it throws a refusal. It opens no stream. */
  async host(game: string, options: unknown): Promise<string> {
    this.code = granted(await this.act("room/host", { game, options })).code;
    return this.code;
  }

  async join(code = this.code): Promise<RoomView> {
    this.code = code;
    return granted(await this.act("room/join", { code, screen: this.screen }));
  }

  async order(order: Order): Promise<RoomView> {
    return granted(await this.act("room/order", { code: this.code, screen: this.screen, order }));
  }

  /** A move in answer to the latest view, which `send` can then send any number of times. */
  answer(move: unknown): SentMove {
    const { id, view } = this.view.play;
    return { play: id, id: randomUUID(), step: view.status.over ? "over" : view.status.step, move };
  }

  async send(sent: SentMove): Promise<Outcome<RoomView>> {
    const outcome = await this.act("room/move", { code: this.code, ...sent });
    if (outcome.ok) this.acknowledged.push(sent);
    return outcome;
  }

  move(move: unknown): Promise<Outcome<RoomView>> {
    return this.send(this.answer(move));
  }

  /** Gives the view, or `{ error }`. */
  async poll() {
    const answer = JSON.parse(await this.text(this.address("")));
    if (!answer.error) this.take(answer);
    return answer;
  }

  /** Opens the stream, which keeps `view` fresh and the player present, until `drop`. */
  async listen(): Promise<void> {
    this.drop();
    this.stream = new AbortController();
    const response = await this.fetch(this.address("/stream", "changes"), { signal: this.stream.signal });
    if (!response.ok) return granted({ ok: false, ...(await response.json()).error });
    this.closed = null;
    // A stream that is cut has simply ended.
    this.streamEnded = this.read(response).catch(() => undefined);
  }

  drop(): void {
    this.stream?.abort();
  }

  /** Joins and listens, as a tab does when it opens or comes back. */
  async enter(code = this.code): Promise<this> {
    await this.join(code);
    await this.listen();
    return this;
  }

  /** Waits for the latest view to pass a test. It needs the stream. */
  async until(passes: (view: RoomView) => unknown): Promise<RoomView> {
    while (!this.view || !passes(this.view)) await new Promise<void>((resolve) => this.waiting.add(resolve));
    return this.view;
  }

  /** What the game's own computer would do now in this seat, or null if there is nothing to do. */
  choose(strength: 1 | 2 | 3 = 2): unknown {
    const { play, game: id, sequence } = this.view;
    if (!play || play.viewer === "screen" || play.view.clock.pausedAt !== null) return null;
    if (play.view.status.over || !play.view.status.toMove.includes(play.viewer)) return null;
    const { game } = TABLE_MODES.find((listed) => listed.game.id === id);
    return game.computer(play.view.game, strength, seeded(sequence * 100 + play.viewer))?.move ?? null;
  }

  /** Moves as the computer would, with no pause for thought, until the game is over or `enough`. It needs the stream. */
  async playOn(enough = (_view: RoomView): unknown => false, strength: 1 | 2 | 3 = 2): Promise<RoomView> {
    while (!this.view.play?.view.status.over && !enough(this.view)) {
      const { sequence } = this.view;
      const move = this.choose(strength);
      if (move !== null) await this.move(move);
      await this.until((view) => view.sequence > sequence);
    }
    return this.view;
  }

  async text(path: string, init: RequestInit = {}): Promise<string> {
    const text = await (await this.fetch(path, init)).text();
    this.wire.push(text);
    return text;
  }

  private address(path: string, ...query: string[]): string {
    return `/api/v1/rooms/${this.code}${path}?${[...query, ...(this.screen ? ["screen"] : [])].join("&")}`;
  }

  private async fetch(path: string, init: RequestInit): Promise<Response> {
    const headers = { ...init.headers, cookie: this.cookie, origin: this.origin };
    const response = await fetch(this.origin + path, { ...init, headers });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line);
      this.jar.set(name, value);
    }
    return response;
  }

  private async read(response: Response): Promise<void> {
    let unread = "";
    let last: RoomView;
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      const events = (unread + text).split("\n\n");
      unread = events.pop();
      for (const event of events) {
        this.wire.push(event);
        const [, name, data] = /^event: (\w+)\ndata: (.*)$/.exec(event);
        if (name === "view" || name === "change") {
          last = name === "view" ? JSON.parse(data) : withChange(last, JSON.parse(data));
          this.take(last);
        }
        if (name === "renew") return this.listen().then(() => this.streamEnded);
        if (name === "closed") this.closed = JSON.parse(data);
      }
    }
  }

  private take(view: RoomView): void {
    if (view.code !== this.view?.code || view.sequence >= this.view.sequence) this.view = view;
    for (const wake of this.waiting) wake();
    this.waiting.clear();
  }
}

function granted<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw Object.assign(new Error(outcome.message), { code: outcome.code });
  return outcome.value;
}

/** As React sends it. A text that begins with "$" would otherwise be read as a reference. */
export function actionBody(input: unknown): string {
  return JSON.stringify([input], (_, value) =>
    typeof value === "string" && value.startsWith("$") ? `$${value}` : value,
  );
}

/** React writes an object once, and after that as "$row:path:to:it". */
export function outcomeIn(text: string) {
  const line = /^\w+:(\{"ok":.*)$/m.exec(text)?.[1];
  if (!line) throw new Error(`The action gave no outcome: ${text.slice(0, 200)}`);
  const root = JSON.parse(line);
  const revive = (value) => {
    if (Array.isArray(value)) return value.map(revive);
    if (value && typeof value === "object") {
      return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, revive(inner)]));
    }
    if (typeof value !== "string" || !value.startsWith("$")) return value;
    if (value === "$undefined") return undefined;
    if (value.startsWith("$$")) return value.slice(1);
    const [, ...path] = value.split(":");
    return revive(path.reduce((inner, key) => inner[key], root));
  };
  return revive(root);
}
