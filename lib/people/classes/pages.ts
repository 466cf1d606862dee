/** The addresses of a class's pages, and those at which its pupils sign in. */
import { printPositions } from "./positions";

export type ClassPage =
  | "skills"
  | "pupils"
  | "import"
  | "cards"
  | "settings"
  | `assignments${"" | `/${string}`}`
  | `export/${"pupils" | "attempts"}`
  | `live${"" | "/now"}`
  | `play${"" | "/rooms"}`
  | `print${"" | "/worksheets" | "/parents" | "/deck" | "/packs"}`
  | `${"pupils" | "findings" | "groups"}/${string}`;

/** With no page, it is This week. */
export function classAddress(classId: string, page?: ClassPage, query?: URLSearchParams): string {
  return `/teach/${classId}${page ? `/${page}` : ""}${query ? `?${query}` : ""}`;
}

/** Where a teacher lands who has just joined these classes: in the class, or among them if there are several. */
export function joinedAddress([only, ...others]: readonly string[], page?: ClassPage): string {
  return only && others.length === 0 ? classAddress(only, page) : "/teach";
}

/** Names the list of pupils who have left, in the address of Pupils. */
export const PAST_PUPILS_KEY = "left";

/** The cards of some pupils. */
export function cardsAddress(classId: string, chosen: readonly { readonly position: number }[]): string {
  return `${classAddress(classId, "cards")}?only=${printPositions(chosen)}`;
}

export function pupilAddress(classId: string, pupilId: string, query?: URLSearchParams): string {
  return classAddress(classId, `pupils/${pupilId}`, query);
}

/** An assignment's page, on its newest week or on one that is counted from 0. */
export function assignmentAddress(classId: string, assignmentId: string, week?: number): string {
  const query = week === undefined ? undefined : new URLSearchParams({ week: String(week + 1) });
  return classAddress(classId, `assignments/${assignmentId}`, query);
}

/** A focus group's page, or its lesson. */
export function groupAddress(classId: string, groupId: string, page?: "teach"): string {
  return classAddress(classId, `groups/${groupId}${page ? `/${page}` : ""}`);
}

/** With `at`, the replay opens on the move that was made then. */
export function replayAddress(classId: string, pupilId: string, recordId: string, at?: Date): string {
  return `${pupilAddress(classId, pupilId)}/games/${encodeURIComponent(recordId)}${at ? `?at=${at.toISOString()}` : ""}`;
}

/** What a card's QR code opens. The secret is in the fragment, which no server or proxy is sent. */
export function cardLink(url: URL, cardSecret: string): string {
  return `${url.origin}/sign-in/card#${cardSecret}`;
}

/** What the QR code on a letter home opens: the same sign-in as their card, and then Play today. */
export function practiceLink(url: URL, cardSecret: string): string {
  return `${url.origin}/sign-in/card?next=/today#${cardSecret}`;
}

/** For a child to type. A browser finds https by itself. */
export function signInAddress(url: URL): string {
  return `${url.protocol === "https:" ? url.host : url.origin}/sign-in`;
}

/** Whether any other device would take this address to mean itself. */
export function onlyThisComputer({ hostname }: URL): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f..:.+\])$/.test(hostname);
}

const PRIVATE_ADDRESS = /^((10(\.\d+)|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|\[(f[cd]..|fe80):.*\])$/;
const PRIVATE_NAME = /^[^.[]+$|\.(local|lan|internal|home\.arpa)\.?$/;

/** Whether this address is plainly one that a home could not reach. Some that it passes may be behind a firewall. */
export function onlyThisNetwork(url: URL): boolean {
  return onlyThisComputer(url) || PRIVATE_ADDRESS.test(url.hostname) || PRIVATE_NAME.test(url.hostname);
}
