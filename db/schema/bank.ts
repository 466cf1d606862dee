import { boolean, integer, jsonb, pgTable, primaryKey, smallint, text } from "drizzle-orm/pg-core";
import type { Size, Stars } from "@/lib/games/adsumudi/card";
import type { Expression } from "@/lib/math/expression";

export const cards = pgTable("cards", {
  id: integer().primaryKey(),
  numbers: smallint().array().notNull(),
  target: smallint().notNull(),
  stars: smallint().$type<Stars>().notNull(),
});

export const solutions = pgTable(
  "solutions",
  {
    cardId: integer("card_id")
      .notNull()
      .references(() => cards.id, { onDelete: "cascade" }),
    /** In the solver's order, from 0: by size, plainest first. */
    position: integer().notNull(),
    size: smallint().$type<Size>().notNull(),
    text: text().notNull(),
    plain: boolean().notNull(),
    expression: jsonb().$type<Expression>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.cardId, table.position] })],
);
