/** For an input in which a sum is typed. It keeps to the order of typing, whichever digits it holds. */
export const SUM_BOX = {
  dir: "ltr",
  autoComplete: "off",
  spellCheck: false,
  style: { unicodeBidi: "bidi-override" },
} as const;
