/** `main` is the one thing to do next; `accent` is the game's own colour. */
export type Tone = "plain" | "main" | "accent";

export const TONES: Readonly<Record<Tone, string>> = {
  plain: "bg-piece text-ink",
  main: "bg-yellow text-on-yellow",
  accent: "bg-accent text-on-accent",
};
