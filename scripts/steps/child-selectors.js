// A PostCSS plugin. Tailwind writes `*:flex` as `:is(.\*\:flex > *)`, which Chromium tries on every element at every
// restyle. Without the `:is()` it means the same and weighs the same, and is tried only beneath that class.

/** At the start, around one selector that ends in `*`. That may hold escapes, and brackets of its own. */
const WRAPPED = /^:is\(((?:\\.|\([^()]*\)|[^\\(),])+[ >]\*)\)/;

/** @returns {{ postcssPlugin: string, Rule: (rule: { selectors: string[] }) => void }} */
export default function unwrapChildSelectors() {
  return {
    postcssPlugin: "unwrap-child-selectors",
    Rule(rule) {
      if (rule.selectors.some((selector) => WRAPPED.test(selector))) {
        rule.selectors = rule.selectors.map((selector) => selector.replace(WRAPPED, "$1"));
      }
    },
  };
}
unwrapChildSelectors.postcss = true;
