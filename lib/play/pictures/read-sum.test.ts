import { expect, test } from "vitest";
import { OPERATORS } from "@/lib/math/fraction";
import { showAddress } from "./address";
import { readSum } from "./read-sum";

function readAddress(address) {
  const query = new URL(address, "https://school.test").searchParams;
  return readSum(query.get("sum") ?? "", query.get("said") ?? "");
}

test.each([
  ["sum=42-17&said=35", "42 - 17", "35"],
  ["sum=8+5", "8 + 5"],
  ["sum=8 + 5&said=+12", "8 + 5", "12"],
  ["sum=8%2B5&said=", "8 + 5"],
  ["sum=7x8=?", "7 * 8"],
  ["sum=7 × 8 = 48", "7 * 8", "48"],
  ["sum=56:8", "56 / 8"],
  ["sum=12/4", "12 / 4"],
  ["sum=٤٢−١٧&said=٣٥", "42 - 17", "35"],
  ["sum=1/2+1/3&said=2/5", "1/2 + 1/3", "2/5"],
  ["sum=١/٢+١/٣=؟", "1/2 + 1/3"],
  ["sum=7 · 8", "7 * 8"],
  ["sum=1/2*3/4", "1/2 * 3/4"],
  ["sum=3 ÷ 1/2", "3 / 1/2"],
  ["sum=1/2 ÷ 1/4", "1/2 / 1/4"],
  ["sum=-3--8&said=−11", "-3 - -8", "-11"],
  ["sum=7/0", "7 / 0"],
])("%s is %s", (query, sum, said = undefined) => {
  const [left, operator, right] = sum.split(" ");
  expect(readAddress(`/show?${query}`)).toEqual({ sum: { left, operator, right }, said });
});

test.each([
  ["", "empty"],
  ["sum=42", "no-sign"],
  ["sum=42-", "number-expected"],
  ["sum=1.5*2", "unknown-symbol"],
  ["sum=<b>", "unknown-symbol"],
  ["sum=(4-1", "unclosed-bracket"],
  ["sum=1-2-3-4", "many-steps"],
  ["sum=1/0-1", "zero-bottom"],
  ["sum=1000000000000000-1", "too-large"],
  [`sum=${"1".repeat(201)}`, "too-long"],
  ["sum=4-1&said=three", "said-unreadable"],
  ["sum=4-1&said=1/0", "said-unreadable"],
])("%s is refused as %s", (query, problem) => {
  expect(readAddress(`/show?${query}`)).toEqual({ problem });
});

test("an address reads back as the sum that made it", () => {
  const numbers = ["0", "7", "-7", "3/4", "-3/4", "999999999999999"];
  for (const left of numbers) {
    for (const right of numbers) {
      for (const sum of OPERATORS.map((operator) => ({ left, operator, right }))) {
        expect(readAddress(showAddress(sum, right))).toEqual({ sum, said: right });
      }
    }
  }
});
