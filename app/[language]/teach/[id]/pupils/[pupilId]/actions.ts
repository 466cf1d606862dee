"use server";

import { act } from "@/lib/people/accounts/action";
import type { Outcome } from "@/lib/platform/refused";
import { changePupilSettings, pupilSettingsSchema } from "@/lib/teaching/reports/pupil/settings";

export async function savePupilSettings(input: unknown): Promise<Outcome<void>> {
  return act(pupilSettingsSchema, input, changePupilSettings);
}
