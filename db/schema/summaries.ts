import { integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { moment } from "./columns";
import { personId } from "./people";

/**
 * What stretches of a person's attempts add up to (`teaching/reports/summary/blocks.ts`). It is a cache: a person's rows
 * from any moment on can be deleted, and are made again.
 */
export const summaryBlocks = pgTable(
  "summary_blocks",
  {
    personId: personId(),
    /** The `SUMMARY_VERSION` by which they were added up. */
    version: integer().notNull(),
    since: moment("since").notNull(),
    until: moment("until").notNull(),
    /** How many of the smallest blocks it covers. */
    size: integer().notNull(),
    /** Both are JSON, kept as text since the order of keys matters: of all games together, and of each alone. */
    summary: text().notNull(),
    byGame: text("by_game").notNull(),
  },
  (block) => [primaryKey({ columns: [block.personId, block.version, block.since, block.size] })],
);
