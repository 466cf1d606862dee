"use server";

import { act } from "@/lib/people/accounts/action";
import { offerPupils } from "@/lib/people/classes/handover";
import {
  handoverSchema,
  mergeSchema,
  moveSchema,
  onePupilSchema,
  pastPupilSchema,
  renameSchema,
  resetSchema,
  somePupilsSchema,
  supportSchema,
} from "@/lib/people/classes/inputs";
import { bringPupilBack, movePupils, removePupils } from "@/lib/people/classes/move";
import { renamePupil, resetPupil, revokeDevices, unpausePupil } from "@/lib/people/classes/pupil";
import { changeSupport } from "@/lib/people/classes/support";
import { publicUrl } from "@/lib/platform/address";
import type { Outcome } from "@/lib/platform/refused";
import { erasePupil } from "@/lib/teaching/personal-data/erase";
import { mergePupils } from "@/lib/teaching/personal-data/merge";

export async function rename(input: unknown): Promise<Outcome<void>> {
  return act(renameSchema, input, renamePupil);
}

export async function unpause(input: unknown): Promise<Outcome<void>> {
  return act(onePupilSchema, input, unpausePupil);
}

export async function reset(input: unknown): Promise<Outcome<void>> {
  return act(resetSchema, input, resetPupil);
}

export async function revoke(input: unknown): Promise<Outcome<void>> {
  return act(onePupilSchema, input, revokeDevices);
}

export async function move(input: unknown): Promise<Outcome<void>> {
  return act(moveSchema, input, movePupils);
}

export async function handOver(input: unknown): Promise<Outcome<string>> {
  return act(
    handoverSchema,
    input,
    async (db, viewer, wanted) => new URL(`/handover/${await offerPupils(db, viewer, wanted)}`, await publicUrl()).href,
  );
}

export async function merge(input: unknown): Promise<Outcome<void>> {
  return act(mergeSchema, input, mergePupils);
}

export async function support(input: unknown): Promise<Outcome<void>> {
  return act(supportSchema, input, changeSupport);
}

export async function remove(input: unknown): Promise<Outcome<void>> {
  return act(somePupilsSchema, input, removePupils);
}

export async function bringBack(input: unknown): Promise<Outcome<void>> {
  return act(pastPupilSchema, input, bringPupilBack);
}

export async function erase(input: unknown): Promise<Outcome<void>> {
  return act(onePupilSchema, input, erasePupil);
}
