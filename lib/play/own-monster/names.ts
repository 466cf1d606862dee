/** What a monster can be called. These ids are stored, so none is ever changed. The first is the default. */
// biome-ignore format: the soft names, then the bold ones
export const NAMES = [
  "moss", "pip", "mochi", "pickle", "waffle", "noodle", "bubbles", "fizz", "pebble", "ziggy",
  "blaze", "fang", "nova", "bolt", "shadow", "storm", "pixel", "onyx", "echo", "titan",
] as const;

export type MonsterName = (typeof NAMES)[number];
