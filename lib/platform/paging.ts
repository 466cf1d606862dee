/** Showing a long list a page at a time. It can be imported in a browser. */
import { wholeNumber } from "./query";

/** A usual class fits on one page, and so is shown with no pager. */
export const PAGE_ROWS = 50;

/** As an address's query has it, so either may be anything. */
export interface Wanted {
  readonly page?: unknown;
  readonly find?: unknown;
}

/** Which part of a list is shown. */
export interface Paging {
  /** From 1. */
  readonly page: number;
  readonly pages: number;
  readonly size: number;
  /** The rows of all the pages. With a name to find, that is those which have it. */
  readonly count: number;
  /** The name that was looked for, or "". Null where there is no looking: the list is short, or has no names. */
  readonly find: string | null;
}

export interface Page<Row> {
  readonly rows: Row[];
  readonly paging: Paging;
}

export interface PageOptions<Row> {
  readonly size?: number;
  /** With it, a long list can be narrowed to the rows whose names have each word of `find`. */
  readonly nameOf?: (row: Row) => string;
}

const LONGEST_FIND = 100;

/** The page that is wanted, or the nearest that there is. */
export function pageOf<Row>(all: readonly Row[], wanted: Wanted = {}, options: PageOptions<Row> = {}): Page<Row> {
  const { size = PAGE_ROWS, nameOf } = options;
  const find = nameOf && all.length > size ? String(wanted.find ?? "").slice(0, LONGEST_FIND) : null;
  const found = nameOf && find ? all.filter(hasWords(find, nameOf)) : all;
  const pages = Math.max(1, Math.ceil(found.length / size));
  const page = Math.min(wholeNumber(String(wanted.page)) || 1, pages);
  return {
    rows: found.slice((page - 1) * size, page * size),
    paging: { page, pages, size, count: found.length, find },
  };
}

/** Whatever their capitals, accents and order. */
function hasWords<Row>(find: string, nameOf: (row: Row) => string): (row: Row) => boolean {
  const folded = (text: string): string =>
    text
      .normalize("NFKD")
      .replace(/[\u0300-\u036f'’]/g, "")
      .toLowerCase();
  const words = folded(find).split(/[\s,]+/);
  return (row) => {
    const name = folded(nameOf(row));
    return words.every((word) => name.includes(word));
  };
}

/** Whether the list needs a pager. */
export function isLong({ pages, find }: Paging): boolean {
  return pages > 1 || find !== null;
}

/** The names in a query by which a second list on a page is paged. */
export function keysOf(list?: string): Readonly<Record<keyof Wanted, string>> {
  return list ? { page: `${list}-page`, find: `${list}-find` } : { page: "page", find: "find" };
}

export function wantedIn(query: Readonly<Record<string, unknown>>, list?: string): Wanted {
  const { page, find } = keysOf(list);
  return { page: query[page], find: query[find] };
}
