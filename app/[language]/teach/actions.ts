"use server";

import { act } from "@/lib/people/accounts/action";
import { startClass } from "@/lib/people/classes/class";
import { newClassSchema, oneClassSchema, someClassesSchema } from "@/lib/people/classes/inputs";
import { inviteToEach } from "@/lib/people/classes/staff";
import { publicUrl } from "@/lib/platform/address";
import type { Outcome } from "@/lib/platform/refused";
import { growDemo, removeDemo, startDemo } from "@/lib/teaching/demo/demo-class";
import type { DemoProgress } from "@/lib/teaching/demo/progress";

export async function makeClass(input: unknown): Promise<Outcome<string>> {
  return act(newClassSchema, input, startClass);
}

export async function inviteToClasses(input: unknown): Promise<Outcome<string>> {
  return act(
    someClassesSchema,
    input,
    async (db, viewer, wanted) => new URL(`/invite/${await inviteToEach(db, viewer, wanted)}`, await publicUrl()).href,
  );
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
