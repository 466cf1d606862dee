"use server";

import { act } from "@/lib/people/accounts/action";
import type { Outcome } from "@/lib/platform/refused";
import { changeSchema, newAssignmentSchema, oneAssignmentSchema } from "@/lib/teaching/assignments/inputs";
import { changeAssignment, deleteAssignment, setAssignment, stopAssignment } from "@/lib/teaching/assignments/set";

export async function assign(input: unknown): Promise<Outcome<string>> {
  return act(newAssignmentSchema, input, setAssignment);
}

export async function change(input: unknown): Promise<Outcome<void>> {
  return act(changeSchema, input, changeAssignment);
}

export async function stop(input: unknown): Promise<Outcome<void>> {
  return act(oneAssignmentSchema, input, stopAssignment);
}

export async function remove(input: unknown): Promise<Outcome<void>> {
  return act(oneAssignmentSchema, input, deleteAssignment);
}
