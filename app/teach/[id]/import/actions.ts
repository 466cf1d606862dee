"use server";

import { type Import, type Imported, importPupils, importSchema } from "@/lib/roster/import";
import { act } from "@/lib/server/action";
import type { Outcome } from "@/lib/server/refused";

export async function importPupilsAction(input: Import): Promise<Outcome<Imported[]>> {
  return act(importSchema, input, importPupils);
}
