import { FOR_SCHOOLS } from "@/lib/platform/site";

/** A stored page that is shown, at the address asked for, when the server does not answer. */
export interface StandIn {
  readonly page: string;
  /** How many milliseconds the server has to start answering. */
  readonly patience: number;
}

/** This page only says that there is no connection, so a slow server is worth waiting for. */
const OFFLINE: StandIn = { page: "/offline", patience: 15_000 };

/** Static twins of pages that the server renders, by path. A twin does the same job, so the wait is short. */
export const TWINS: ReadonlyMap<string, StandIn> = new Map([["/solve", { page: "/solve/offline", patience: 3_000 }]]);

/** Stored, but of no use without a server. */
const FOR_PUPILS = ["/practice", "/sign-in", "/sign-in/card"];

/**
 * The pages that a device stores beside each game's own. A stored page must be static and hold nobody's data, and it is
 * served whatever the query. If one of them is missing, none is stored.
 */
export const SHARED_PAGES: readonly string[] = [
  "/",
  "/facts",
  "/map",
  "/family",
  "/monsters",
  "/show",
  "/today",
  "/who",
  ...FOR_PUPILS,
  ...[OFFLINE, ...TWINS.values()].map(({ page }) => page),
];

/** What a site with no server has, of a server's stored pages, and its own. */
export function pagesOfSite(stored: readonly string[]): string[] {
  return [...stored.filter((page) => !FOR_PUPILS.includes(page)), FOR_SCHOOLS];
}

export function standInFor(path: string): StandIn {
  return TWINS.get(path.replace(/\/$/, "")) ?? OFFLINE;
}
