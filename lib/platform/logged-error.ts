/**
 * What of an error may be logged. Errors are full of people's data: Drizzle's message lists a query's values, Postgres's
 * `detail` is the whole row, and a parser quotes what it could not read. So parts are picked, and the rest is left.
 */
export interface LoggedError {
  readonly type: string;
  readonly message?: string;
  /** The system's or Postgres's, such as "ENOSPC" or "23505". */
  readonly code?: string;
  /** With placeholders for its values. */
  readonly query?: string;
  readonly table?: string;
  readonly column?: string;
  readonly constraint?: string;
  readonly stack?: readonly string[];
  readonly cause?: LoggedError;
}

const MOST_CAUSES = 4;
const MOST_FRAMES = 8;
const LONGEST_TEXT = 300;
/** The classes of Postgres's errors that are about the server or the schema. The others may repeat a value. */
const IMPERSONAL_CODES = /^(08|25|28|3D|40|42|53|54|55|57|58)/;

export function describeError(error: unknown, causes = MOST_CAUSES): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error };
  // The two drivers name a field differently.
  const field = (name: string): string | undefined =>
    [Reflect.get(error, name), Reflect.get(error, `${name}_name`)].find((value) => typeof value === "string");
  const [code, query] = [field("code"), field("query")];
  const facts = { type: error.name, code, stack: framesOf(error) };
  if (field("severity")) {
    const message = IMPERSONAL_CODES.test(code ?? "") ? withoutQuotations(error.message) : undefined;
    return { ...facts, message, table: field("table"), column: field("column"), constraint: field("constraint") };
  }
  return {
    ...facts,
    // Not translated: it goes to the log.
    message: query && "params" in error ? "A query failed" : withoutQuotations(error.message),
    query: query?.replace(/'.*'/s, "'…'").slice(0, LONGEST_TEXT),
    cause: error.cause !== undefined && causes > 0 ? describeError(error.cause, causes - 1) : undefined,
  };
}

/** A message's first line, less all from its first quotation mark to its last, and less any address's path and query. */
export function withoutQuotations(message: string): string {
  return message
    .replace(/(?<!\w)["'“„«»].*["'”“«»]|["“„«»].*/s, "…")
    .replace(/\n.*/s, "")
    .replace(/(?<=^|\s|:)\/\S+/g, "/…")
    .slice(0, LONGEST_TEXT);
}

/** A stack begins with the message, which may have many lines. */
function framesOf({ stack = "", message }: Error): string[] {
  return stack
    .replace(message, "")
    .split("\n")
    .flatMap((line) => /^\s+at (.+:\d+:\d+\)?)$/.exec(line)?.[1] ?? [])
    .slice(0, MOST_FRAMES);
}
