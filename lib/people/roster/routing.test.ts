import { expect, test } from "vitest";
import { inLanguage } from "#reader";
import { getLanguage } from "@/lib/platform/language/languages";
import { deliveriesOf, NEW_CLASS } from "./routing";

test("a class that a list does not name is stored in English, and shown in the reader's language", () => {
  const pupils = [{ givenName: "Ana", familyName: "Gil", schoolId: "", className: "" }];
  const [made] = inLanguage(getLanguage("es"), () =>
    deliveriesOf([{ className: "", pupils, goes: NEW_CLASS }], [], []),
  );
  expect(made).toMatchObject({ name: "Sin clase", list: { into: { name: "No class" } } });
});
