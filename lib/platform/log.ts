/**
 * The server's log: one JSON object a line, on standard error. It must never hold what a person typed, so a message
 * is a fixed sentence, and its facts are counts, times, codes and ids.
 */
import { pino } from "pino";
import { describeError } from "./logged-error";

/** From the most talkative to the least. */
export const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

type Facts = Readonly<Record<string, string | number | boolean | undefined>>;

/** When the reader is this far behind, lines are dropped: the games must not wait for it, nor memory fill. */
const MOST_UNREAD_BYTES = 4_000_000;

/** At a terminal, a line for every request would scroll the address and its QR code away. */
export const LOG_LEVEL =
  LOG_LEVELS.find((level) => level === process.env.RECKON_LOG) ?? (process.stderr.isTTY ? "warn" : "info");

/** For a line that `log` has made, on this thread or another. */
export function writeToLog(line: string): void {
  if (process.stderr.writableLength < MOST_UNREAD_BYTES) process.stderr.write(line);
}

const lines = pino(
  {
    level: LOG_LEVEL,
    base: { pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  },
  { write: writeToLog },
);

export const log = {
  debug: (message: string, facts: Facts = {}): void => lines.debug(facts, message),
  info: (message: string, facts: Facts = {}): void => lines.info(facts, message),
  warn: (message: string, facts: Facts = {}): void => lines.warn(facts, message),
  /** Hand over the error itself, never its message: what might be someone's data is taken out here. */
  error: (message: string, error?: unknown, facts: Facts = {}): void =>
    lines.error({ ...facts, error: error === undefined ? undefined : describeError(error) }, message),
};
