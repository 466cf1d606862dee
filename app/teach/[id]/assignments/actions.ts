"use server";

import { newAssignmentSchema, oneAssignmentSchema } from "@/lib/assignments/inputs";
import { deleteAssignment, setAssignment, stopAssignment } from "@/lib/assignments/set";
import { act } from "@/lib/server/action";
import type { Outcome } from "@/lib/server/refused";

export async function assign(input: unknown): Promise<Outcome<string>> {
  return act(newAssignmentSchema, input, setAssignment);
}

export async function stop(input: unknown): Promise<Outcome<void>> {
  return act(oneAssignmentSchema, input, stopAssignment);
}

export async function remove(input: unknown): Promise<Outcome<void>> {
  return act(oneAssignmentSchema, input, deleteAssignment);
}
