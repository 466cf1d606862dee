// What a pupil's device asks of a server, timed on a small school and a large one in turn.
import { sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import { requireSecret } from "@/db/secret";
import { getSignedIn, openSignIn } from "@/lib/people/accounts/sign-ins";
import { issueProfile } from "@/lib/people/accounts/upload-tokens";
import { rightNow } from "@/lib/platform/settings";
import { getClassLeaderboards } from "@/lib/play/leaderboards/class-leaderboards";
import { getPublicLeaderboards } from "@/lib/play/leaderboards/public-leaderboards";
import { rankEveryone, SPANS } from "@/lib/play/leaderboards/public-ranking";
import { cookieFor } from "../../support/cookie";
import { soloRecord, tableRecord } from "../../support/play";
import { fiveRuns, printRatio } from "./runs";
import { median } from "./statistics";

const WARM_UPS = 10;

export interface Side {
  db: Database;
  /** Of a built server on that database. */
  url: string;
}

/** The first class, signed in. Its pupils take turns, so that high places and low ones are both asked for. */
async function classOf({ db, url }: Side) {
  const secret = await requireSecret(db);
  const pupils = [];
  for (const { id } of await rows(db, sql`select person_id as id from enrolments order by position limit 30`)) {
    const signIn = await openSignIn(db, id);
    const [person, { name, value }] = [await getSignedIn(db, signIn), await cookieFor(signIn, secret)];
    pupils.push({ db, url, person, cookie: `${name}=${value}`, token: (await issueProfile(db, person)).token });
  }
  return pupils;
}

async function ask({ url, cookie }, path: string, wanted: string, body?: object) {
  const posting = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(url + path, { ...posting, headers: { cookie, "Content-Type": "application/json" } });
  const text = await response.text();
  if (!response.ok || !text.includes(wanted)) throw new Error(`${path} gave ${response.status}, without ${wanted}.`);
}

const [card, board] = [soloRecord(), tableRecord("sumtate", { strengths: [1] })];

function sync(pupil) {
  const records = [card, card, card, board].map((record) => ({
    record: { ...record, id: crypto.randomUUID() },
    seats: [{ seat: 0, token: pupil.token }],
  }));
  return ask(pupil, "/api/v1/sync", '"stored"', { sentAt: Date.now(), records });
}

const READS = {
  ...Object.fromEntries(
    SPANS.map((span) => {
      const path = `/leaderboards?everyone=${span}&period=${span === "all" ? "all" : "week"}`;
      return [`GET ${path}`, (pupil) => ask(pupil, path, "Maple")];
    }),
  ),
  ...Object.fromEntries(
    SPANS.map((span) => [
      `GET /leaderboards?everyone=${span}, as a guest`,
      ({ url }) => ask({ url, cookie: "" }, `/leaderboards?everyone=${span}`, "Sumtate"),
    ]),
  ),
  "GET /daily": (pupil) => ask(pupil, "/daily", "One try at each"),
  "POST /api/v1/progress, for a year's cards": (pupil) =>
    ask(pupil, "/api/v1/progress", '"bookmark":{', { player: pupil.person.id }),
  ...Object.fromEntries([
    ...["week", "all"].map((period) => [
      `Queries of the class boards: ${period}`,
      ({ db, person }) => getClassLeaderboards(db, person, { period }),
    ]),
    ...SPANS.map((span) => [
      `Queries of the public boards: ${span}`,
      ({ db, person }) => getPublicLeaderboards(db, person, span),
    ]),
    ...SPANS.map((span) => [`Ranking everyone afresh: ${span}`, ({ db }) => rankEveryone(db, span, rightNow())]),
  ]),
  // Last, since it adds to what the others read.
  "POST /api/v1/sync, with three cards and a board": sync,
};

export async function compareReads(sides: [small: Side, large: Side], rounds: number) {
  const classes = await Promise.all(sides.map(classOf));
  let turn = 0;
  /** The median on the large school, and on the small. They take turns, so that other work falls on both. */
  async function time(read, count: number): Promise<[number, number]> {
    const times = [[], []];
    for (const end = turn + count; turn < end; turn++) {
      for (const [place, pupils] of classes.entries()) {
        const start = performance.now();
        await read(pupils[turn % pupils.length]);
        times[place].push(performance.now() - start);
      }
    }
    return [median(times[1]), median(times[0])];
  }
  for (const [name, read] of Object.entries(READS)) {
    await time(read, WARM_UPS);
    printRatio(name, await fiveRuns(() => time(read, rounds)));
  }
}
