"use server";

import { act } from "@/lib/people/accounts/action";
import type { Outcome } from "@/lib/platform/refused";
import { changeGroup, deleteGroup, stopGroup } from "@/lib/teaching/focus-groups/change";
import { groupChangeSchema, newGroupSchema, oneGroupSchema } from "@/lib/teaching/focus-groups/inputs";
import { makeGroup } from "@/lib/teaching/focus-groups/make";

/** Gives the group's id, for `groupAddress`. */
export async function makeFocusGroup(input: unknown): Promise<Outcome<string>> {
  return act(newGroupSchema, input, makeGroup);
}

export async function changeFocusGroup(input: unknown): Promise<Outcome<void>> {
  return act(groupChangeSchema, input, changeGroup);
}

export async function stopFocusGroup(input: unknown): Promise<Outcome<void>> {
  return act(oneGroupSchema, input, stopGroup);
}

export async function deleteFocusGroup(input: unknown): Promise<Outcome<void>> {
  return act(oneGroupSchema, input, deleteGroup);
}
