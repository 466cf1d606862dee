import { expect, test } from "vitest";
import { signsInWords } from "./spoken";

test.each([
  ["(13 − 4) ÷ 3 = 3.", "open bracket 13 minus 4 close bracket divided by 3 equals 3."],
  ["The last step can be 5 × ? = 15 .", "The last step can be 5 times what equals 15."],
  ["Which take-away leaves −2?", "Which take-away leaves minus 2?"],
  ["2 + 5", "2 plus 5"],
])("%s is said as %s", (text, said) => {
  expect(signsInWords(text)).toBe(said);
});
