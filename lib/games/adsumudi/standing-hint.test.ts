import { expect, test } from "vitest";
import { OPERATORS } from "@/lib/math/fraction";
import { outlineInReach } from "./standing-hint";
import { startWork } from "./work";

test("finding that a hint is out of reach tries a fifth of the 10,416 merges that four tiles allow", () => {
  let tried = 0;
  const work = {
    ...startWork({ numbers: [1, 2, 3, 4, 5], target: 997 }, "easy"),
    hints: [{ kind: "work-backwards", operator: "+" }],
    hintedAt: [],
    merges: [{ left: 0, operator: "+", right: 1 }],
    // It is read once for each merge, to see whether that is an answer.
    get level() {
      tried++;
      return "easy";
    },
  };
  expect(outlineInReach(work, OPERATORS)).toBeNull();
  expect(tried).toBeGreaterThan(500);
  expect(tried).toBeLessThan(2100);
});
