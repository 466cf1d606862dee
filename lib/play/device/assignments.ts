/** A pupil's assignments on a device, under their own keys, so that nobody else is shown them and they go when forgotten. */

import type { Settable } from "@/lib/learning/settable";
import { fetchAnswer } from "@/lib/ui/use-latest";
import { announce } from "./outbox/watch";
import { isPerson, playingId, storedPlayingId } from "./playing";
import { playingProfile } from "./profiles";
import type { EndedSession, SessionDays } from "./session-days";
import { ownKey, withStorage } from "./storage";

/** What a pupil's device is told of an assignment, and stores for playing it offline. */
export interface Assigned {
  /** Each week of a weekly assignment has an id of its own. It is sent with each record that is played for it. */
  readonly id: string;
  /** In a child's words: "Adsumudi: the 7 and 8 tables". It comes in English, and is `retitled` to be shown. */
  readonly title: string;
  readonly practice: Settable;
  /** How many records must be finished or, for today's session, on how many days. */
  readonly amount: number;
  readonly hints: boolean;
  /** As `2026-09-03`, in the class's time zone. */
  readonly due: string;
  /** The records that the server has counted towards it, so that a device can add its own without counting one twice. */
  readonly counted: readonly string[];
  /** Records that do not count, as when their question had been answered elsewhere. Left out if there are none. */
  readonly repeats?: readonly string[];
  /** Only for today's session. */
  readonly days?: SessionDays;
  /** An older server leaves it out. */
  readonly shown?: Shown;
  /** The id of other work that must be done before this is shown. Until then it is sent as coming. */
  readonly after?: string;
}

/** When work starts and when it runs out, in milliseconds: by the server's clock as sent, and the device's as stored. */
export interface Shown {
  readonly from: number;
  readonly until: number;
}

/** The answer to `GET /api/v1/assignments`, for the pupil who is signed in. */
export interface AssignedReply {
  readonly assignments: readonly Assigned[];
  /** Work that starts on a later day. An older server leaves out this and `now`, which is its clock. */
  readonly coming?: readonly Assigned[];
  readonly now?: number;
}

/** The answer when the device's player is not who is signed in. */
export interface NotSignedIn {
  readonly assignments: null;
}

/**
 * How this page's last look for the player's work went. Only while it is `current` is the stored work known to be all
 * that there is. `unstored` is work that came, but that the device could not keep.
 */
export type Delivery = "checking" | "current" | "signed-out" | "unreachable" | "unstored";

const ASSIGNED = "assigned";
/** Kept apart, since a page of an older release would show it at once. */
const COMING = "assigned-coming";
export const ENDED_SESSIONS = "ended-sessions";

/** The ids of the records that were begun for an assignment on this device, and of those that count towards it. */
export interface Tally {
  readonly begun: readonly string[];
  readonly finished: readonly string[];
}

export const NO_TALLY: Tally = { begun: [], finished: [] };

export interface StoredAssignment {
  readonly assigned: Assigned;
  readonly tally: Tally;
}

let delivery: Delivery = "checking";
let checking: Promise<void> | undefined;

export function lastDelivery(): Delivery {
  return isPerson(playingId()) ? delivery : "current";
}

/** Asks the server for the player's work, one request at a time. It never fails: `lastDelivery` says how it went. */
export function checkAssigned(): Promise<void> {
  checking ??= fetchAssigned().then((outcome) => {
    [delivery, checking] = [outcome, undefined];
    announce("synced");
  });
  return checking;
}

/** A page that is out of sight stops asking, so what it last heard says nothing of now. */
export function doubtDelivery(): void {
  if (delivery !== "current") return;
  delivery = "checking";
  announce("synced");
}

async function fetchAssigned(): Promise<Delivery> {
  if (!isPerson(playingId()) || (await playingProfile())?.kind === "adult") return "current";
  const address = `/api/v1/assignments?${new URLSearchParams({ player: playingId(), ahead: "true" })}`;
  const received = await receivedRecords().catch(() => new Map<string, string[]>());
  const reply = await fetchAnswer<AssignedReply | NotSignedIn>(address);
  if (reply?.assignments === undefined) return "unreachable";
  if (reply.assignments === null) return "signed-out";
  const clockError = reply.now === undefined ? 0 : Date.now() - reply.now;
  const toStore = (assigned: Assigned): Assigned =>
    byOwnClock(withUncounted(assigned, received.get(assigned.id) ?? []), clockError);
  const [assignments, coming] = [reply.assignments.map(toStore), reply.coming?.map(toStore) ?? []];
  // Someone who has given way meanwhile may have been forgotten, and nothing of theirs may be stored again.
  if (storedPlayingId() !== playingId()) return "checking";
  return withStorage((database) => {
    const { store, done } = database.transaction("settings", "readwrite");
    return Promise.all([store.put(assignments, ownKey(ASSIGNED)), store.put(coming, ownKey(COMING)), done]);
  }).then(
    () => "current",
    () => (assignments.length > 0 ? "unstored" : "current"),
  );
}

/** So that a tablet whose clock is fast does not show work early. */
function byOwnClock(assigned: Assigned, clockError: number): Assigned {
  const { shown } = assigned;
  return shown ? { ...assigned, shown: { from: shown.from + clockError, until: shown.until + clockError } } : assigned;
}

/** What was open when the server last answered, and what has started since, less what has run out. */
export function onShow(open: readonly Assigned[], coming: readonly Assigned[], now: number): Assigned[] {
  const started = coming.filter(({ id, shown }) => shown && shown.from <= now && !open.some((one) => one.id === id));
  return [...open, ...started].filter(({ shown }) => !shown || now < shown.until);
}

/** By assignment, the records that this device counts towards it and that the server already holds whole. */
async function receivedRecords(): Promise<Map<string, string[]>> {
  const stored = await loadAssignments();
  return withStorage(async (database) => {
    const byId = database.transaction("records").store.index("id");
    const received = stored.map(async ({ assigned, tally }) => {
      const rows = await Promise.all(tally.finished.map((id) => byId.get(id)));
      return [assigned.id, rows.flatMap((row) => (row && !row.waiting ? row.record.id : []))] as const;
    });
    return new Map(await Promise.all(received));
  });
}

/**
 * The server has the last word on what it has received. A page from before an upgrade may have counted a record that
 * it does not, and the child would then see "All done!" for work that their teacher sees unfinished.
 */
function withUncounted(assigned: Assigned, received: readonly string[]): Assigned {
  const uncounted = received.filter((id) => !assigned.counted.includes(id));
  return uncounted.length > 0 ? { ...assigned, repeats: [...(assigned.repeats ?? []), ...uncounted] } : assigned;
}

/** What is still to do comes first: any check, since practice would change its result, and then the soonest due. */
export async function loadAssignments(): Promise<StoredAssignment[]> {
  if (!isPerson(playingId())) return [];
  const { stored, ended } = await withStorage(async (database) => {
    const { store } = database.transaction("settings");
    const list = async (key: string): Promise<Assigned[]> => ((await store.get(ownKey(key))) ?? []) as Assigned[];
    const assignments = onShow(await list(ASSIGNED), await list(COMING), Date.now());
    const stored = await Promise.all(
      assignments.map(async (assigned) => ({
        assigned,
        tally: ((await store.get(tallyKey(assigned.id))) ?? NO_TALLY) as Tally,
      })),
    );
    return { stored, ended: ((await store.get(ownKey(ENDED_SESSIONS))) ?? []) as EndedSession[] };
  });
  const all = await Promise.all(stored.map((one) => withSessions(one, ended)));
  const rank = (one: StoredAssignment): number => (isDone(one) ? 2 : Number(one.assigned.practice.game !== "check"));
  return unlocked(all).sort((a, b) => rank(a) - rank(b) || a.assigned.due.localeCompare(b.assigned.due));
}

/** The device's own count is enough, so a pupil who is offline goes straight on from a check to its practice. */
export function unlocked(all: readonly StoredAssignment[]): StoredAssignment[] {
  const done = all.filter(isDone).map(({ assigned }) => assigned.id);
  return all.filter(({ assigned: { after } }) => !after || done.includes(after));
}

/** No record is played for today's session, so its tally is worked out. The calendar is loaded only for that. */
async function withSessions(stored: StoredAssignment, ended: readonly EndedSession[]): Promise<StoredAssignment> {
  const { days } = stored.assigned;
  if (!days || ended.length === 0) return stored;
  const finished = (await import("./session-days")).furtherDays(ended, days);
  return { ...stored, tally: { begun: finished, finished } };
}

export function withRecord({ begun, finished }: Tally, recordId: string, counts: boolean): Tally {
  const adding = (ids: readonly string[]): string[] => [...new Set([...ids, recordId])];
  return { begun: adding(begun), finished: counts ? adding(finished) : finished };
}

/** In one transaction, since another tab may be adding to it too. */
export async function keepInTally(assignment: string, recordId: string, counts: boolean): Promise<void> {
  await withStorage(async (database) => {
    const { store, done } = database.transaction("settings", "readwrite");
    const tally = withRecord(((await store.get(tallyKey(assignment))) ?? NO_TALLY) as Tally, recordId, counts);
    await Promise.all([store.put(tally, tallyKey(assignment)), done]);
  });
}

/** What the server has counted, and what it has yet to be sent. */
export function countDone({ assigned, tally }: StoredAssignment): number {
  const own = tally.finished.filter((id) => !assigned.repeats?.includes(id));
  return Math.min(assigned.amount, new Set([...assigned.counted, ...own]).size);
}

export function isDone(stored: StoredAssignment): boolean {
  return countDone(stored) === stored.assigned.amount;
}

function tallyKey(assignment: string): string {
  return ownKey(`tally:${assignment}`);
}
