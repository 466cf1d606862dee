import { pgTable, text } from "drizzle-orm/pg-core";

/** Single values that every instance of the server must agree on. */
export const settings = pgTable("settings", {
  name: text().$type<"secret" | "bank">().primaryKey(),
  value: text().notNull(),
});
