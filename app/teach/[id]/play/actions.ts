"use server";

import { startSchema, tableOrderSchema } from "@/lib/class-games/inputs";
import { endClassGame, orderTables, startClassGame } from "@/lib/class-games/run";
import { oneClassSchema } from "@/lib/classes/inputs";
import { act } from "@/lib/server/action";
import type { Outcome } from "@/lib/server/refused";

export async function startGame(input: unknown): Promise<Outcome<string[]>> {
  return act(startSchema, input, startClassGame);
}

export async function runTables(input: unknown): Promise<Outcome<void>> {
  return act(tableOrderSchema, input, orderTables);
}

export async function endGame(input: unknown): Promise<Outcome<void>> {
  return act(oneClassSchema, input, endClassGame);
}
