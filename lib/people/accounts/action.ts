import type { z } from "zod";
import type { Database } from "@/db/database";
import { database } from "@/db/for-request";
import { readInput } from "@/lib/platform/read-input";
import type { Outcome } from "@/lib/platform/refused";
import { refusalFor, respond } from "@/lib/platform/respond";
import { currentViewer, presumedViewer } from "./auth";
import type { Person } from "./person";
import { CannotPresume, type Presumed } from "./presumed";

/** The body of a server action, each of which is a public endpoint: its input is parsed and its viewer found. */
export function act<Input, Value>(
  schema: z.ZodType<Input>,
  raw: unknown,
  work: (db: Database, viewer: Person | null, input: Input) => Promise<Value>,
): Promise<Outcome<Value>> {
  return outcomeOf(schema, raw, async (db, input) => work(db, await currentViewer(), input));
}

/**
 * As `act`, but the viewer may be `presumed`, and `work` must then check them itself. If it throws `CannotPresume`, it is
 * called again with the viewer as they are.
 */
export function actPresuming<Input, Value>(
  schema: z.ZodType<Input>,
  raw: unknown,
  work: (db: Database, viewer: Person | null, input: Input, presumed?: Presumed) => Promise<Value>,
): Promise<Outcome<Value>> {
  return outcomeOf(schema, raw, async (db, input) => {
    const presumed = await presumedViewer();
    try {
      if (presumed) return await work(db, presumed.person, input, presumed);
    } catch (error) {
      if (!(error instanceof CannotPresume)) throw error;
    }
    return work(db, await currentViewer(), input);
  });
}

async function outcomeOf<Input, Value>(
  schema: z.ZodType<Input>,
  raw: unknown,
  work: (db: Database, input: Input) => Promise<Value>,
): Promise<Outcome<Value>> {
  const input = readInput(schema, raw);
  if (!input.ok) return input;
  try {
    return { ok: true, value: await work(await database(), input.value) };
  } catch (error) {
    const { code, message, field } = refusalFor(error);
    return { ok: false, code, message, field };
  }
}

/** The body of a route that works for its viewer, as `act` is of an action. */
export function respondToViewer(work: (db: Database, viewer: Person | null) => Promise<object>): Promise<Response> {
  return respond(async () => work(await database(), await currentViewer()));
}
