/** The leaderboards that anyone may see, which hand over nicknames and figures alone. */
import { sql } from "drizzle-orm";
import { type Database, rows } from "@/db/database";
import { type Family, forEachFamily } from "@/lib/games/list";
import { sum } from "@/lib/math/lists";
import type { Person } from "@/lib/people/accounts/person";
import { rightNow, type When } from "@/lib/platform/settings";
import type { RankedRow } from "./class-ranking";
import { LISTED, type Listing, listingOf } from "./listing";
import { keptRanking, pointsIn, rankEveryone, type Span, type Tie, TOP_ROWS } from "./public-ranking";

export interface PublicLeaderboard {
  /** The top, and then the viewer if they are not in it. A viewer who is not listed has no place. */
  readonly rows: readonly Omit<RankedRow, "board">[];
  /** How many share the top's last place, and did not fit. */
  readonly moreTied: number;
}

export interface PublicLeaderboards {
  readonly span: Span;
  readonly timeZone: string;
  readonly listing: Listing;
  readonly games: Readonly<Record<Family, PublicLeaderboard>>;
}

/** The viewer on one board, as they are at this moment. */
interface OwnScore extends Pick<Person, "id" | "nickname"> {
  readonly board: Family;
  readonly points: number;
  readonly listed: boolean;
}

interface Named {
  readonly ties: readonly Tie[];
  /** By person, for those in the top who are still listed. */
  readonly names: ReadonlyMap<string, string>;
}

/** Only other people's new points can be a few seconds late. The viewer's own, and who may be named, never are. */
export async function getPublicLeaderboards(
  db: Database,
  viewer: Person | null,
  span: Span,
  when: When = rightNow(),
): Promise<PublicLeaderboards> {
  const listing = await listingOf(db, viewer);
  const own = viewer ? await ownScores(db, viewer, listing, span, when) : [];
  const { ties, names } =
    (await ifStillTrue(db, keptRanking(db, span, when), own)) ??
    (await nameTop(db, await rankEveryone(db, span, when)));
  const games = forEachFamily((family) => boardOf(on(family, ties), names, on(family, own)[0]));
  return { span, timeZone: when.timeZone, listing, games };
}

function on<Row extends { readonly board: Family }>(family: Family, all: readonly Row[]): Row[] {
  return all.filter(({ board }) => board === family);
}

async function ownScores(db: Database, viewer: Person, listing: Listing, span: Span, when: When): Promise<OwnScore[]> {
  const { id, nickname } = viewer;
  const found = await rows<Pick<OwnScore, "board" | "points">>(
    db,
    sql`select board, points::int from (${pointsIn(span, when)}) earned where person_id = ${id} and points > 0`,
  );
  return found.map((score) => ({ ...score, id, nickname, listed: listing.kind === "listed" }));
}

/** Of one board's ties. */
function placeFor(points: number, ties: readonly Tie[]): number {
  return 1 + sum(ties.filter((tie) => tie.points > points).map(({ sharing }) => sharing));
}

/** False if the viewer has since earned a place in the top that the ranking does not give them. */
function agrees(all: readonly Tie[], { id, board, points, listed }: OwnScore): boolean {
  const ties = on(board, all);
  if (!listed || placeFor(points, ties) > TOP_ROWS) return true;
  return ties.some((tie) => tie.points === points && tie.people?.includes(id));
}

function topOf(ties: readonly Tie[]): { id: string; tie: Tie }[] {
  return ties.flatMap((tie) => (tie.people ?? []).slice(0, TOP_ROWS + 1 - tie.place).map((id) => ({ id, tie })));
}

async function nameTop(db: Database, ties: readonly Tie[]): Promise<Named> {
  const ids = topOf(ties).map(({ id }) => id);
  const found = await rows<{ id: string; nickname: string }>(
    db,
    sql`select person_id as id, (select nickname from people where id = person_id) from (${LISTED}) listed
        where person_id = any(string_to_array(${ids.join()}, ',')::uuid[])`,
  );
  return { ties, names: new Map(found.map(({ id, nickname }) => [id, nickname])) };
}

async function ifStillTrue(db: Database, ties: readonly Tie[] | undefined, own: OwnScore[]): Promise<Named | null> {
  if (!ties || !own.every((score) => agrees(ties, score))) return null;
  const named = await nameTop(db, ties);
  return topOf(ties).every(({ id }) => named.names.has(id)) ? named : null;
}

function boardOf(ties: readonly Tie[], names: ReadonlyMap<string, string>, own?: OwnScore): PublicLeaderboard {
  const top = topOf(ties);
  const shown: Omit<RankedRow, "board">[] = top.flatMap(({ id, tie: { points, place } }) => {
    const name = names.get(id);
    return name === undefined ? [] : { name, points, place, top: true, you: id === own?.id };
  });
  if (own && !shown.some(({ you }) => you)) {
    const place = own.listed ? placeFor(own.points, ties) : null;
    shown.push({ name: own.nickname, points: own.points, place, top: false, you: true });
  }
  const last = top.at(-1)?.tie;
  return { rows: shown, moreTied: last ? last.sharing - shown.filter(({ place }) => place === last.place).length : 0 };
}
