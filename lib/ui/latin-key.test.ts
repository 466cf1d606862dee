import { expect, test } from "vitest";
import { latinKey } from "./latin-key";

test.each([
  ["an Arabic letter", "ا", "KeyH", false, "h"],
  ["two Arabic letters on one key", "لا", "KeyB", false, "b"],
  ["an Arabic vowel mark", "\u0650", "KeyA", true, "A"],
  ["an Arabic semicolon", "؛", "KeyP", true, "P"],
  ["an Arabic keyboard's times sign", "×", "KeyO", true, "×"],
  ["an Arabic letter where no Latin one is", "ك", "Semicolon", false, "ك"],
  ["a French letter", "a", "KeyQ", false, "a"],
  ["a French accent", "é", "Digit2", false, "é"],
  ["a Dvorak comma", ",", "KeyW", false, ","],
  ["a named key", "Enter", "Enter", false, "Enter"],
])("%s", (_, key, code, shiftKey, read) => {
  expect(latinKey({ key, code, shiftKey })).toBe(read);
});
