// Simulated pupils who play in rooms and sync from devices, and who go on trying whatever happens to the server.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { GameRecord } from "@/lib/games/game";
import type { Random } from "@/lib/games/random";
import type { Profile } from "@/lib/people/accounts/person";
import { OPTIONS, soloRecord, tableRecord } from "../play";
import { RoomClient } from "../room-client";
import type { Ledger } from "./ledger";

export interface Pupil extends Profile {
  readonly cookie: { name: string; value: string };
}

const RETRY_MS = 150;
/** Within the limit on taps. */
const TAP_MS = 150;
const HELD_UP_MS = 1000;
const TROUBLE = ["unavailable", "disk-full"];
const GAMES = Object.keys(OPTIONS);

export class Traffic {
  private running = true;
  private readonly work: Promise<unknown>[] = [];
  /** When each room and device last had a yes. */
  private readonly served = new Map<string, number>();

  constructor(
    private readonly origin: string,
    private readonly ledger: Ledger,
  ) {}

  room(pupils: Pupil[], game: string): void {
    this.start(`The room of ${game}`, (name) => this.play(name, pupils, game));
  }

  device(pupil: Pupil, random: Random): void {
    this.start(`${pupil.name}'s device`, (name) => this.sync(name, pupil, random));
  }

  /** Waits until everyone has had a yes since now, so that a server which stays broken is not taken for a safe one. */
  async recovered(patience = 60_000): Promise<void> {
    const since = performance.now();
    const waiting = () => [...this.served].filter(([, at]) => at < since).map(([name]) => name);
    while (waiting().length > 0) {
      if (performance.now() > since + patience)
        throw new Error([`Not served: ${waiting()}`, ...this.ledger.faults].join("\n"));
      await sleep(20);
    }
  }

  /** Whatever is unanswered is sent until it is answered, and then each room's game is ended. */
  async finish(): Promise<void> {
    this.running = false;
    await Promise.all(this.work);
  }

  /** For a run that has failed. */
  abandon(): void {
    this.running = false;
    this.insist = () => new Promise(() => undefined);
  }

  private start(name: string, work: (name: string) => Promise<void>): void {
    this.served.set(name, 0);
    this.work.push(work(name).catch((error) => this.ledger.faults.push(`${name} stopped: ${error.message}`)));
  }

  /** Sends it until there is an answer that is about the request. */
  private async insist(send: () => Promise<{ code?: string }>) {
    const answer = await send().catch(() => null);
    if (answer && !TROUBLE.includes(answer.code)) return answer;
    this.ledger.counts.unanswered += 1;
    await sleep(RETRY_MS);
    return this.insist(send);
  }

  private async play(name: string, pupils: Pupil[], game: string): Promise<void> {
    const clients = pupils.map(({ cookie }) => new RoomClient(this.origin, cookie));
    const [host] = clients;
    const { code } = (await this.insist(() => host.act("room/host", { game, options: OPTIONS[game] }))).value;
    for (const client of clients) {
      client.code = code;
      await this.insist(() => client.act("room/join", { code }));
    }
    // Whoever has been away may no longer be the host.
    const order = async (order) => {
      for (const client of clients) {
        const outcome = await this.insist(() => client.act("room/order", { code, order }));
        if (outcome.code !== "not-the-host") return;
      }
    };
    await order({ type: "add-computer", strength: 3 });

    const keepGoing = async () => {
      while (this.running) {
        const { play, sequence } = host.view;
        if (!play || play.view.status.over) await order({ type: "start" });
        else if (await sleep(HELD_UP_MS).then(() => host.view.sequence === sequence)) {
          await order({ type: "move-on", step: play.view.status.step });
        }
        await sleep(TAP_MS);
      }
    };
    for (const client of clients) void this.follow(client);
    await Promise.all([keepGoing(), ...clients.map((client, at) => this.tap(name, client, pupils[at]))]);
    // The last game may have begun after a pupil's last look.
    for (const [at, client] of clients.entries()) {
      const { play } = (await this.insist(() => client.act("room/join", { code }))).value;
      if (typeof play?.viewer === "number") this.ledger.playedIn(play.id, play.viewer, pupils[at].id);
    }
    await order({ type: "to-lobby" });
    for (const client of clients) client.drop();
  }

  private async follow(client: RoomClient): Promise<void> {
    while (this.running) {
      await client.listen().catch(() => undefined);
      await client.streamEnded;
      await sleep(RETRY_MS);
    }
  }

  private async tap(name: string, client: RoomClient, pupil: Pupil): Promise<void> {
    const { ledger } = this;
    for (let taps = 1; this.running; taps++, await sleep(TAP_MS)) {
      client.wire.length = 0;
      const { play, sequence } = client.view;
      const move = client.choose();
      if (typeof play?.viewer !== "number") continue;
      const counted = ledger.playedIn(play.id, play.viewer, pupil.id);
      if (move === null) continue;

      const sent = client.answer(move);
      const outcome = await this.insist(() => client.send(sent));
      // A move that ends a game may count, lose its answer, and be sent again when the next game has begun.
      if (!outcome.ok && outcome.code !== "game-over") ledger.refused.add(sent.id);
      if (!outcome.ok) continue;
      if (outcome.value.sequence < sequence) ledger.faults.push(`${name} went back on a view that it had shown.`);
      counted.push(sent.id);
      ledger.counts.moves += 1;
      this.served.set(name, performance.now());
      // As if the answer had been lost.
      if (taps % 5 === 0) await this.insist(() => client.send(sent));
    }
  }

  private async sync(name: string, { id, token }: Pupil, random: Random): Promise<void> {
    const { ledger } = this;
    const below = (count: number) => Math.floor(random() * count);
    const send = async (record: GameRecord) => {
      const body = JSON.stringify({ sentAt: Date.now(), records: [{ record, seats: [{ seat: 0, token }] }] });
      const answer = await (await fetch(`${this.origin}/api/v1/sync`, { method: "POST", body })).json();
      return answer.error ?? answer.records[0];
    };
    const games = [...GAMES.map((game) => tableRecord(game, { seed: below(1000) })), soloRecord({ hint: true })];

    while (this.running) {
      const game = games[below(games.length)];
      const whole = { ...game, id: randomUUID(), startedAt: Date.now() - game.events.at(-1).at - 60_000 };
      const upTo = (length: number) => ({ ...whole, events: whole.events.slice(0, length) });
      for (let held = 0; this.running && held < whole.events.length; await sleep(TAP_MS)) {
        const synced = upTo(held + 1 + below(whole.events.length / 2));
        let tries = 0;
        const receipt = await this.insist(async () => {
          // A longer copy would hide the loss of a shorter one. The receipt for an empty one says what is held.
          const found = tries++ > 0 && held > 0 ? await send(upTo(0)) : { events: held };
          if (found.events < held)
            ledger.faults.push(`Record ${whole.id} fell from ${held} events to ${found.events}.`);
          return found.code ? found : send(synced);
        });
        if (receipt.events !== synced.events.length) throw new Error(JSON.stringify(receipt));
        held = receipt.events;
        ledger.promised.set(whole.id, { owners: new Map([[0, id]]), synced });
        ledger.counts.receipts += 1;
        this.served.set(name, performance.now());
      }
    }
  }
}
