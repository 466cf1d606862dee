import { expect, test } from "vitest";
import { inLanguage } from "#reader";
import { ENGLISH, getLanguage, LANGUAGES } from "@/lib/platform/language/languages";
import { ANIMALS, TRAITS } from "./nickname";
import { nicknameWords } from "./nickname-words";

const NICKNAMES = TRAITS.flatMap((trait) => ANIMALS.map((animal) => `${trait} ${animal}`));

test.each(LANGUAGES)(
  "nicknames that differ still differ at /$id, and only English shows them as stored",
  (language) => {
    const shown = inLanguage(language, () => NICKNAMES.map(nicknameWords));
    expect(new Set(shown).size).toBe(NICKNAMES.length);
    expect(shown.filter((name, at) => name === NICKNAMES[at])).toHaveLength(language === ENGLISH ? shown.length : 0);
  },
);

test.each([
  ["Brave Otter", "Nutria Valiente"],
  ["Brave Otter 2", "Nutria Valiente 2"],
  ["Robin", "Robin"],
  ["Sunny 2", "Sunny 2"],
  ["constructor toString", "constructor toString"],
])("%s is %s in Spanish", (name, shown) =>
  expect(inLanguage(getLanguage("es"), () => nicknameWords(name))).toBe(shown),
);

test("an Arabic nickname has no direction marks, so a sentence can isolate it whole", () => {
  expect(inLanguage(getLanguage("ar"), () => nicknameWords("Brave Otter"))).toBe("القندس الشجاع");
});
