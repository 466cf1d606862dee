import { expect, test } from "vitest";
import { inLanguage } from "#reader";
import { getLanguage } from "@/lib/platform/language/languages";
import { byName } from "./list";

test.each([
  ["en", ["Ñandú", "Nuria", "Year 2", "Year 10"]],
  ["es", ["Nuria", "Ñandú", "Year 2", "Year 10"]],
])("names are in the order of %s", (id, names) => {
  const named = names.toReversed().map((name) => ({ name }));
  expect(named.sort(inLanguage(getLanguage(id), byName)).map(({ name }) => name)).toEqual(names);
});
