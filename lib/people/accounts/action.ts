import type { z } from "zod";
import type { Database } from "@/db/database";
import { database } from "@/db/for-request";
import { readInput } from "@/lib/platform/read-input";
import type { Outcome } from "@/lib/platform/refused";
import { refusalFor, respond } from "@/lib/platform/respond";
import { currentViewer } from "./auth";
import type { Person } from "./person";

/** The body of every server action, each of which is a public endpoint: its input is parsed and its viewer found. */
export async function act<Input, Value>(
  schema: z.ZodType<Input>,
  raw: unknown,
  work: (db: Database, viewer: Person | null, input: Input) => Promise<Value>,
): Promise<Outcome<Value>> {
  const input = readInput(schema, raw);
  if (!input.ok) return input;
  try {
    return { ok: true, value: await work(await database(), await currentViewer(), input.value) };
  } catch (error) {
    const { code, message, field } = refusalFor(error);
    return { ok: false, code, message, field };
  }
}

/** The body of a route that works for its viewer, as `act` is of an action. */
export function respondToViewer(work: (db: Database, viewer: Person | null) => Promise<object>): Promise<Response> {
  return respond(async () => work(await database(), await currentViewer()));
}
