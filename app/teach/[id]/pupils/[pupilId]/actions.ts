"use server";

import { changePupilSettings, pupilSettingsSchema } from "@/lib/reports/pupil/settings";
import { act } from "@/lib/server/action";
import type { Outcome } from "@/lib/server/refused";

export async function savePupilSettings(input: unknown): Promise<Outcome<void>> {
  return act(pupilSettingsSchema, input, changePupilSettings);
}
