import { expect, test } from "vitest";
import { FACTS } from "@/lib/learning/skills/facts";
import { factWords } from "./words";

test("every fact has words, and is not shown by its id", () => {
  expect([...FACTS.keys()].filter((fact) => factWords(fact) === fact)).toEqual([]);
});
