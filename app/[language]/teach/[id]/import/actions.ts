"use server";

import { act } from "@/lib/people/accounts/action";
import { type Import, type Imported, importPupils, importSchema } from "@/lib/people/roster/import";
import type { Outcome } from "@/lib/platform/refused";

export async function importPupilsAction(input: Import): Promise<Outcome<Imported[]>> {
  return act(importSchema, input, importPupils);
}
