import { expect, test } from "vitest";
import { inLanguage } from "#reader";
import { getLanguage } from "@/lib/platform/language/languages";
import { inReadersWords, refusedInRoom } from "./refusals";

test("a refusal that was made in one language is read in another", () => {
  const made = inLanguage(getLanguage("ar"), () => refusedInRoom("not-a-member"));
  expect(inLanguage(getLanguage("es"), () => inReadersWords(made))).toEqual({
    code: "not-a-member",
    message: "Únete antes a esta partida.",
  });
});

test("any other keeps the words that it came with", () => {
  const other = { code: "disk-full", message: "The disk is full." };
  expect(inReadersWords(other)).toEqual(other);
});
