import { expect, test } from "vitest";
import { seeded } from "@/lib/games/random";
import { range } from "@/lib/math/lists";
import { printPositions, readPositions } from "./positions";

const printed = (positions) => printPositions(positions.map((position) => ({ position })));

test("a few are listed as the first release listed them", () => {
  expect(printed([12, 3])).toBe("12,3");
  expect([...readPositions("12,3,junk,4.!,")]).toEqual([12, 3]);
});

test.each([1, 0.5, 0.1, 0.02])("a share of %d of 5,000 comes back the same, from a short address", (share) => {
  const random = seeded(1);
  const chosen = range(70_001, 75_000).filter(() => random() < share);
  const text = printed(chosen.toReversed());
  expect([...readPositions(text)]).toEqual(chosen);
  expect(text.length).toBeLessThan(1000);
});
