import { timestamp } from "drizzle-orm/pg-core";

/** A moment, wherever it is read. */
export function moment(name: string): ReturnType<typeof timestamp<string, "date">> {
  return timestamp(name, { withTimezone: true });
}
