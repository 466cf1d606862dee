import { expect, test } from "vitest";
import unwrapChildSelectors from "@/scripts/steps/child-selectors.js";

function unwrapped(...selectors) {
  const rule = { selectors };
  unwrapChildSelectors().Rule(rule);
  return rule.selectors;
}

test.each([
  [String.raw`:is(.\*\:flex>*)`, String.raw`.\*\:flex>*`],
  [String.raw`:is(.\*\*\:\[td\,th\]\:h-2 *):is(td, th)`, String.raw`.\*\*\:\[td\,th\]\:h-2 *:is(td, th)`],
  [":is(.a:where([data-plain] *) > *)", ".a:where([data-plain] *) > *"],
  [":is(.a > *):where([data-plain] *)", ".a > *:where([data-plain] *)"],
])("%s loses its :is()", (before, after) => {
  expect(unwrapped("p", before)).toEqual(["p", after]);
});

test.each([":is(.a > *, .b > *)", ".a :is(.b > *)", "p:is(.b > *)", ":where(.a > *)", ":is(.a > p):not(.b *)"])(
  "%s would change its meaning or its weight, or has no need, and is left",
  (selector) => {
    expect(unwrapped(selector)).toEqual([selector]);
  },
);
