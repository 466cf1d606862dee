/** How the parts that every record shares are read from outside. */
import { z } from "zod";
import type { GameRecord, Happening, TableChange } from "./game";
import { playerSchema, strengthSchema } from "./table/schema";

/** Far more than a game of 60 players makes. */
export const MOST_EVENTS = 20_000;

export const idSchema = z.string().regex(/^[\w-]{1,64}$/);
export const seatSchema = z.int().min(0).max(99);
export const stepSchema = z.string().regex(/^[ -~]{0,64}$/);

const changeSchema: z.ZodType<TableChange> = z.discriminatedUnion("type", [
  z.object({ type: z.literal(["pause", "resume"]) }),
  z.object({ type: z.literal("move-on"), step: stepSchema }),
  z.object({ type: z.literal("join"), player: playerSchema }),
  z.object({ type: z.literal(["leave", "return"]), seat: seatSchema }),
  z.object({ type: z.literal("hand-over"), seat: seatSchema, computer: strengthSchema.nullable() }),
]);

function happeningSchema(move: z.ZodType<unknown>): z.ZodType<Happening<unknown>> {
  return z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("move"), seat: seatSchema, move, step: stepSchema.optional() }),
    z.object({ kind: z.literal("timeout") }),
    z.object({ kind: z.literal("table"), change: changeSchema }),
  ]);
}

export function recordSchema({ setup, move }: Record<"setup" | "move", z.ZodType<unknown>>): z.ZodType<GameRecord> {
  const event = z.intersection(happeningSchema(move), z.object({ id: idSchema, at: z.int().min(0) }));
  return z.object({
    id: idSchema,
    game: z.string(),
    rules: z.int(),
    startedAt: z.int(),
    setup,
    // Not translated: only a faulty record or request fails this.
    events: z
      .array(event)
      .max(MOST_EVENTS)
      .refine((events) => new Set(events.map(({ id }) => id)).size === events.length, "Two events have one id.")
      .refine((events) => events.every(({ at }, index) => at >= (events[index - 1]?.at ?? 0)), "Time runs backwards."),
  });
}
