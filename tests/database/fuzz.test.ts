// Damaged input, sent to the built server by someone who would be let in with the valid input. No hang, and no 500.
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { requireSecret } from "@/db/secret";
import { openSignIn } from "@/lib/people/accounts/sign-ins";
import { SYNC_LIMITS } from "@/lib/play/records/sync-protocol";
import { cookieFor } from "../support/cookie";
import { FUZZ_RUNS, FUZZ_SEED, fuzzing, jsonDamage, ODD_TEXTS, textDamage, ZOD_WORDING } from "../support/fuzz";
import { OPTIONS } from "../support/play";
import { logOf, startServer } from "../support/reckon";
import { RoomClient } from "../support/room-client";
import { call } from "./access/call";
import type { Row } from "./access/row";
import { makeScene, type Scene } from "./access/scene";
import { envFor, SERVERS, suiteDatabase } from "./support/databases";
import { anew, FROZEN_RECORDS } from "./support/frozen-records";

const TABLE: Row[] = Object.values(import.meta.glob("./access/rows/*.ts", { eager: true, import: "rows" })).flat();
const hasBody = ({ kind, name }: Row) => kind === "action" || name.startsWith("POST /api/v1/");
const WITH_PASSWORD = /^(sign-up|sign-in|recover|account)\//;
const FAULT = /^5\d\d |with no outcome$/;
/** A page that has begun to stream is a 200 whatever follows. Next's own digests are redirects and the like. */
const RENDER_ERROR = /digest\\*":\\*"\d/;

/** Every name that a page or route reads from its query, with a value that it would take. */
const QUERY = {
  ...{ numbers: "10,2,13,6,4", target: "15", level: "hard", expression: "13+2", number: "7", stars: "1,2", page: "2" },
  ...{ from: "2026-09-01", to: "2026-12-01", game: "sumtate", sort: "name", at: "3", period: "all", next: "/teach" },
  ...{ seed: "1", cards: "6", pack: "parts", ink: "low", problem: "failed", everyone: "1" },
  practice: JSON.stringify({ game: "adsumudi", focus: { kind: "tables", tables: [7] } }),
};

const encoded = (text: string) => encodeURIComponent(text.toWellFormed());

/** Each copy of a value that has one of its texts replaced. */
function withEachText(value, text: string): unknown[] {
  if (typeof value === "string") return [text];
  return Object.entries(value ?? {}).flatMap(([key, inner]) =>
    withEachText(inner, text).map((changed) =>
      Array.isArray(value) ? value.with(Number(key), changed) : { ...value, [key]: changed },
    ),
  );
}

describe.each(SERVERS)("on the built server and %s", (kind) => {
  const suite = suiteDatabase(kind);
  let origin: string;

  beforeAll(async () => {
    const server = await startServer([], envFor(suite.place));
    origin = server.url;
    return async () => {
      const ending = await server.stop();
      expect(logOf(ending).filter(({ level }) => level === "error")).toEqual([]);
      expect(ending.status).toBe(0);
    };
  });

  async function cookieOf(person): Promise<string> {
    if (!person) return "";
    const { name, value } = await cookieFor(await openSignIn(suite.db, person.id), await requireSecret(suite.db));
    return `${name}=${value}`;
  }

  async function expectAnswer(row, input, { classId }: Scene, cookie: string) {
    const answer = await call(origin, { ...row, letIn: undefined }, input, classId, cookie);
    const asked = `${row.name} ${JSON.stringify(input)?.slice(0, 600)}`;
    expect.soft(answer.verdict, asked).not.toMatch(FAULT);
    expect.soft(RENDER_ERROR.test(answer.text), asked).toBe(false);
    expect.soft(answer.text, asked).not.toMatch(ZOD_WORDING);
    return answer;
  }

  /** Each row gets damage of its own. */
  const sample = (arbitrary, runs: number, row: Row) =>
    fc.sample(arbitrary, { ...fuzzing(runs), seed: FUZZ_SEED * 1000 + TABLE.indexOf(row) });

  test("the body of every action and route", async () => {
    let scene = await makeScene(suite.db);
    // Hashing passwords is slow on purpose, so those rows are left to the long run.
    for (const row of TABLE.filter((row) => hasBody(row) && (FUZZ_RUNS > 1 || !WITH_PASSWORD.test(row.name)))) {
      const caller = row.allowed.at(-1) === "otherTeacher" ? "teacher" : row.allowed[0];
      const aim = async () => ({ cookie: await cookieOf(scene[caller]), valid: await row.aim(scene, caller) });
      const bodyOf = ({ valid }) => (row.kind === "action" ? valid : valid.body);
      let aimed = await aim();
      // Postgres holds neither of these, so every text is tried with them.
      const swept = withEachText(bodyOf(aimed), "").map((_, at) => (body) => withEachText(body, "a\0\ud800")[at]);
      const damages = Object.keys(bodyOf(aimed) ?? {}).length > 0 ? sample(jsonDamage, 2, row) : [];
      for (const damage of [...swept.slice(0, 8), ...damages]) {
        const body = damage(bodyOf(aimed));
        const { verdict } = await expectAnswer(row, row.kind === "action" ? body : { body }, scene, aimed.cookie);
        if (verdict !== "let in") continue;
        scene = await makeScene(suite.db);
        aimed = await aim();
      }
    }
  });

  test("the address and query of every page and route", async () => {
    const scene = await makeScene(suite.db);
    const query = { ...QUERY, class: scene.classId, pupils: scene.pupilId, only: scene.pupilId };
    const odd = fc.oneof(
      textDamage,
      fc.constantFrom(...ODD_TEXTS).map((text) => () => text),
    );
    const changes = fc.array(fc.option(odd, { freq: 3 }), { minLength: 30, maxLength: 30 });
    const cookie = await cookieOf(scene.teacher);
    for (const row of TABLE.filter(({ kind, name }) => kind === "page" || name.startsWith("GET "))) {
      const aimed = await row.aim(scene, "teacher");
      const [path] = (row.kind === "page" ? aimed : (aimed.path ?? row.name.slice("GET ".length))).split("?");
      const ask = (path: string) => expectAnswer(row, row.kind === "page" ? path : { path }, scene, cookie);

      for (const [run, damages] of sample(changes, 1, row).entries()) {
        // With all of them damaged, a page would seldom get past the first.
        const pairs = Object.entries(query).map(([name, value], at) => {
          const damage = (at + run) % 3 === 0 ? damages[at] : null;
          return `${name}=${encoded((damage?.(value) ?? value).slice(0, 200))}`;
        });
        await ask(`${path}?${pairs.join("&")}`);
      }
      const parts = path.split("/");
      const open = row.name.split("/").flatMap((part, at) => (part.startsWith("[") ? [at] : []));
      for (const [run, damage] of sample(odd, open.length, row).entries()) {
        const at = open[run % open.length];
        const part = run === open.length - 1 ? "%00" : encoded(damage(parts[at]).slice(0, 200));
        await ask(parts.with(at, part).join("/"));
      }
    }
    expect((await fetch(`${origin}/cards/%ff`)).status).toBe(400);
  });

  test("records that are synced, and then the reports that read them", async () => {
    const scene = await makeScene(suite.db);
    const seats = [{ seat: 0, token: scene.pupil.token }];
    const uploads = fc
      .tuple(fc.constantFrom(...FROZEN_RECORDS), fc.noBias(fc.nat()), jsonDamage)
      .map(([frozen, cut, damage]) => {
        // Only the last event is damaged, or the deal, since what follows a changed move seldom replays.
        const record = { ...anew(frozen), events: frozen.events.slice(0, 1 + (cut % frozen.events.length)) };
        if (cut % 3 === 0) return damage({ record, seats });
        if (cut % 3 === 1) return { record: { ...record, setup: damage(record.setup) }, seats };
        return { record: { ...record, events: [...record.events.slice(0, -1), damage(record.events.at(-1))] }, seats };
      });
    const all = fc.sample(uploads, fuzzing(200));
    const statuses = new Set();
    while (all.length > 0) {
      const body = JSON.stringify({ sentAt: Date.now(), records: all.splice(0, SYNC_LIMITS.records) });
      const response = await fetch(`${origin}/api/v1/sync`, { method: "POST", body });
      expect(response.status).toBe(200);
      for (const { status, message = "" } of (await response.json()).records) {
        statuses.add(status);
        expect.soft(message).not.toMatch(ZOD_WORDING);
      }
    }
    expect(statuses).toEqual(new Set(["stored", "refused"]));

    const reports = ["", "/skills", "/live", "/export/attempts", "/print/parents", `/pupils/${scene.pupilId}`];
    for (const [person, paths] of [
      [scene.teacher, reports.map((report) => `/teach/[id]${report}`)],
      [scene.pupil, ["/me", "/leaderboards"]],
    ]) {
      for (const path of paths) {
        const { verdict } = await expectAnswer({ kind: "page", name: "" }, path, scene, await cookieOf(person));
        expect(verdict, path).toBe("let in");
      }
    }
  });

  test.each(Object.keys(OPTIONS))("moves and orders in a room of %s", async (game) => {
    const anyMove = FROZEN_RECORDS.filter((record) => record.game === game).flatMap(({ events }) =>
      events.flatMap(({ move }) => (move ? [move] : [])),
    );
    const turns = fc.sample(fc.tuple(fc.noBias(fc.nat()), jsonDamage), fuzzing(12));
    // Each room has new guests, who stay within the limit on taps.
    for (let room = 0; room < FUZZ_RUNS; room++) {
      const [host, guest] = [new RoomClient(origin), new RoomClient(origin)];
      const code = await host.host(game, OPTIONS[game]);
      await guest.join(code);
      await host.order({ type: "start" });
      for (const [choice, damage] of turns.splice(0, 12)) {
        await Promise.all([host.poll(), guest.poll()]);
        const player = host.choose() ? host : guest;
        if (!player.view.play) break;
        const sent = player.answer(player.choose() ?? anyMove[choice % anyMove.length]);
        const { id: member } = host.view.members[1];
        const orders = [
          { type: "place", member, level: "hard" },
          { type: "move-on", step: sent.step },
          { type: "hand-over", member },
        ];
        // These throw if the server fails.
        if (choice % 4 === 0) await host.act("room/order", { code, order: damage(orders[choice % 3]) });
        else
          await player.send({ ...sent, move: damage(choice % 4 === 1 ? anyMove[choice % anyMove.length] : sent.move) });
        if (choice % 2 === 0) await player.send(sent);
      }
      expect((await host.order({ type: "to-lobby" })).play).toBeNull();
    }
  });
});
