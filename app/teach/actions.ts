"use server";

import { newClassSchema, oneClassSchema } from "@/lib/classes/inputs";
import { startClass } from "@/lib/classes/make";
import { type DemoProgress, growDemo, removeDemo, startDemo } from "@/lib/demo/demo-class";
import { act } from "@/lib/server/action";
import type { Outcome } from "@/lib/server/refused";

export async function makeClass(input: unknown): Promise<Outcome<string>> {
  return act(newClassSchema, input, startClass);
}

export async function startDemoClass(input: unknown): Promise<Outcome<DemoProgress>> {
  return act(newClassSchema.pick({ timeZone: true }), input, startDemo);
}

export async function growDemoClass(input: unknown): Promise<Outcome<DemoProgress>> {
  return act(oneClassSchema, input, growDemo);
}

export async function removeDemoClass(input: unknown): Promise<Outcome<void>> {
  return act(oneClassSchema, input, removeDemo);
}
