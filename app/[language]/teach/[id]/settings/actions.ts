"use server";

import { act } from "@/lib/people/accounts/action";
import { changeSettings, renewCode } from "@/lib/people/classes/class";
import {
  archiveSchema,
  classSettingsSchema,
  oneClassSchema,
  oneTeacherSchema,
  type YearEnded,
  yearEndSchema,
} from "@/lib/people/classes/inputs";
import { cancelLinks, invite, removeTeacher } from "@/lib/people/classes/staff";
import { publicUrl } from "@/lib/platform/address";
import type { Outcome } from "@/lib/platform/refused";
import { eraseClassNow, setArchived } from "@/lib/teaching/personal-data/erase";
import { endYear } from "@/lib/teaching/personal-data/year-end";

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

export async function endTheYear(input: unknown): Promise<Outcome<YearEnded>> {
  return act(yearEndSchema, input, async (db, viewer, wanted) => {
    const { classId, link } = await endYear(db, viewer, wanted);
    return { classId, link: link && new URL(`/handover/${link}`, await publicUrl()).href };
  });
}

export async function archiveClass(input: unknown): Promise<Outcome<void>> {
  return act(archiveSchema, input, setArchived);
}

export async function eraseWholeClass(input: unknown): Promise<Outcome<void>> {
  return act(oneClassSchema, input, eraseClassNow);
}
