import { expect, test } from "vitest";
import { inLanguage } from "#reader";
import { getLanguage } from "@/lib/platform/language/languages";
import { undealableWords } from "./undealable";
import { retitled } from "./work-title";

const inSpanish = (work) => inLanguage(getLanguage("es"), work);

test("work that came with an English title is shown in the reader's language", () => {
  const sent = { id: "a_0", title: "Today’s session", practice: { game: "today" } };
  expect(inSpanish(() => retitled(sent))).toEqual({ ...sent, title: "La sesión de hoy" });
});

test("work in a game that this release lacks keeps the server's title", () => {
  const sent = { id: "a_0", title: "Juggling", practice: { game: "juggling" } };
  expect(inSpanish(() => retitled(sent))).toEqual(sent);
});

test("what cannot be dealt is explained with the reader's signs", () => {
  const practice = { game: "adsumudi", operators: ["+"], focus: { kind: "tables", tables: [7] } };
  expect(inSpanish(() => undealableWords(practice))).toBe("Esa práctica necesita · o : entre sus operaciones.");
});
