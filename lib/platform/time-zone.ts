import { z } from "zod";
import { wordsOf } from "./language/words";

const WORDS = wordsOf("dates");

/** A place's name, never an offset such as "+05:00", which Postgres reads the other way round. */
function isTimeZone(name: string): boolean {
  try {
    return /^[A-Z]/.test(new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

export const timeZoneSchema = z
  .string()
  .max(64)
  .refine(isTimeZone, { error: () => WORDS.unknownZone });

/** Node and Chrome accept both names of a renamed zone, but give the old one. The new are from IANA's `zone.tab`. */
const RENAMED: Readonly<Record<string, string>> = {
  "Africa/Asmera": "Africa/Asmara",
  "America/Buenos_Aires": "America/Argentina/Buenos_Aires",
  "America/Catamarca": "America/Argentina/Catamarca",
  "America/Coral_Harbour": "America/Atikokan",
  "America/Cordoba": "America/Argentina/Cordoba",
  "America/Godthab": "America/Nuuk",
  "America/Indianapolis": "America/Indiana/Indianapolis",
  "America/Jujuy": "America/Argentina/Jujuy",
  "America/Louisville": "America/Kentucky/Louisville",
  "America/Mendoza": "America/Argentina/Mendoza",
  "Asia/Calcutta": "Asia/Kolkata",
  "Asia/Katmandu": "Asia/Kathmandu",
  "Asia/Rangoon": "Asia/Yangon",
  "Asia/Saigon": "Asia/Ho_Chi_Minh",
  "Atlantic/Faeroe": "Atlantic/Faroe",
  "Europe/Kiev": "Europe/Kyiv",
  "Pacific/Enderbury": "Pacific/Kanton",
  "Pacific/Ponape": "Pacific/Pohnpei",
  "Pacific/Truk": "Pacific/Chuuk",
};

export function currentZoneName(timeZone: string): string {
  return RENAMED[timeZone] ?? timeZone;
}

/** The zones that a teacher can choose from, by their current names. */
export function listTimeZones(): string[] {
  return Intl.supportedValuesOf("timeZone").map(currentZoneName);
}

/** In a browser. One that hides its zone gets UTC, which the teacher can change. */
export function deviceTimeZone(): string {
  return timeZoneSchema.safeParse(Intl.DateTimeFormat().resolvedOptions().timeZone).data ?? "UTC";
}
