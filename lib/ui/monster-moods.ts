export type Mood = "idle" | "hungry" | "chewing" | "happy" | "shrug" | "thinking";

/** A direction to look in, right and down from the monster. Anything longer than 1 is a full turn of the eyes. */
export interface Gaze {
  readonly x: number;
  readonly y: number;
}

export interface Pose {
  /** Degrees that the left and the right arm are raised from hanging straight down. */
  readonly arms: readonly [number, number];
  /** Degrees that the inner end of the left and the right eyebrow are raised. */
  readonly brows: readonly [number, number];
  readonly eyes: "open" | "wide" | "smiling";
  readonly mouth: "grin" | "gape" | "wonky" | "shut";
  /** Where it looks when it has nothing to watch. */
  readonly gaze: Gaze;
  /** For the `<svg>` itself. While a group inside one changes scale, each layout of the page measures all its shapes again. */
  readonly motion: string;
}

const AHEAD: Gaze = { x: 0, y: 0.15 };
const BREATHE = "motion-safe:animate-breathe";

export const POSES: Readonly<Record<Mood, Pose>> = {
  idle: { arms: [28, 28], brows: [6, 6], eyes: "open", mouth: "grin", gaze: AHEAD, motion: BREATHE },
  hungry: { arms: [105, 105], brows: [14, 14], eyes: "wide", mouth: "gape", gaze: AHEAD, motion: BREATHE },
  chewing: {
    arms: [40, 40],
    brows: [8, 8],
    eyes: "smiling",
    mouth: "shut",
    gaze: AHEAD,
    motion: "motion-safe:animate-chew",
  },
  happy: {
    arms: [126, 126],
    brows: [12, 12],
    eyes: "smiling",
    mouth: "gape",
    gaze: AHEAD,
    motion: "motion-safe:animate-hop",
  },
  shrug: {
    arms: [95, 95],
    brows: [24, 24],
    eyes: "open",
    mouth: "wonky",
    gaze: { x: -0.7, y: 0 },
    motion: "motion-safe:animate-wobble",
  },
  thinking: {
    arms: [28, 130],
    brows: [-12, 20],
    eyes: "open",
    mouth: "wonky",
    gaze: { x: 0.6, y: -0.8 },
    motion: BREATHE,
  },
};
