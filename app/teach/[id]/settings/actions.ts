"use server";

import { archiveSchema, classSettingsSchema, oneClassSchema, oneTeacherSchema } from "@/lib/classes/inputs";
import { changeSettings, eraseClassNow, renewCode, setArchived } from "@/lib/classes/settings";
import { cancelLinks, invite, removeTeacher } from "@/lib/classes/staff";
import { act } from "@/lib/server/action";
import { publicUrl } from "@/lib/server/address";
import type { Outcome } from "@/lib/server/refused";

export async function saveSettings(input: unknown): Promise<Outcome<void>> {
  return act(classSettingsSchema, input, changeSettings);
}

export async function changeCode(input: unknown): Promise<Outcome<void>> {
  return act(oneClassSchema, input, renewCode);
}

export async function inviteTeacher(input: unknown): Promise<Outcome<string>> {
  return act(
    oneClassSchema,
    input,
    async (db, viewer, wanted) => new URL(`/invite/${await invite(db, viewer, wanted)}`, await publicUrl()).href,
  );
}

export async function cancelOpenLinks(input: unknown): Promise<Outcome<void>> {
  return act(oneClassSchema, input, cancelLinks);
}

export async function dismissTeacher(input: unknown): Promise<Outcome<void>> {
  return act(oneTeacherSchema, input, removeTeacher);
}

export async function archiveClass(input: unknown): Promise<Outcome<void>> {
  return act(archiveSchema, input, setArchived);
}

export async function eraseWholeClass(input: unknown): Promise<Outcome<void>> {
  return act(oneClassSchema, input, eraseClassNow);
}
