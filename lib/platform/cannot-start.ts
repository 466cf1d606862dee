/** A fault that whoever runs the server can put right. Its message is one line, shown with no stack trace. */
export class CannotStart extends Error {}

/** The database is sound, but is not this release's to open or to replace. */
export class AnotherRelease extends CannotStart {}

/** The system's or Postgres's code for an error, such as "EADDRINUSE". */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** Whether Postgres hung up with this error, rather than only refusing one query. */
export function endsSession(error: unknown): error is Error {
  return error instanceof Error && "severity" in error && (error.severity === "FATAL" || error.severity === "PANIC");
}

/** An error, what caused it, and so on down. */
export function causesOf(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}

/** Whether Postgres had no room to write. */
export function isDiskFull(error: unknown): boolean {
  return causesOf(error).some((cause) => codeOf(cause) === "53100");
}

/** For the `catch` of a write that only fills a cache: whatever was being read can go on without it. */
export function unlessDiskFull(error: unknown): void {
  if (!isDiskFull(error)) throw error;
}

/** What lies at the bottom of an error, on one line. Drizzle's own message is the whole query and its values. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause instanceof Error) return reasonOf(error.cause);
  return (error.message || codeOf(error) || error.name).replace(/\s+/g, " ");
}
