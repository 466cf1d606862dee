"use server";

import { act } from "@/lib/people/accounts/action";
import { oneClassSchema } from "@/lib/people/classes/inputs";
import type { Outcome } from "@/lib/platform/refused";
import { startSchema, tableOrderSchema } from "@/lib/teaching/class-games/inputs";
import { endClassGame, orderTables, startClassGame } from "@/lib/teaching/class-games/run";

export async function startGame(input: unknown): Promise<Outcome<string[]>> {
  return act(startSchema, input, startClassGame);
}

export async function runTables(input: unknown): Promise<Outcome<void>> {
  return act(tableOrderSchema, input, orderTables);
}

export async function endGame(input: unknown): Promise<Outcome<void>> {
  return act(oneClassSchema, input, endClassGame);
}
