import { afterEach, expect, test, vi } from "vitest";
import { inLanguage } from "#reader";
import { getLanguage } from "@/lib/platform/language/languages";
import { Paused, Refused } from "@/lib/platform/refused";
import { respond } from "@/lib/platform/respond";
import { ask } from "../ask";
import { problemInWords } from "./problem-in-words";

afterEach(() => void vi.unstubAllGlobals());

test.each([
  ["es", new Refused("wrong-pictures", "English"), "Esos no son tus dibujos. Prueba otra vez."],
  ["es", new Refused("of-a-later-version", "English"), "No ha funcionado. Prueba otra vez o avisa a tu profe."],
  ["en", new Paused("English", 1), "Too many wrong tries. Try again in 1 second."],
  ["es", new Paused("English", 121), "Demasiados intentos fallidos. Prueba otra vez dentro de 3 minutos."],
  ["ar-arab", new Paused("English", 30), "محاولات خاطئة كثيرة. حاول مرة أخرى بعد ٣٠ ثانية."],
])("a route's refusal is worded on the device, in %s (%#)", async (id, refusal, words) => {
  vi.stubGlobal("fetch", () => respond(() => Promise.reject(refusal)));
  const failure = await ask("pictures", {});
  expect(inLanguage(getLanguage(id), () => problemInWords(failure))).toBe(words);
});
