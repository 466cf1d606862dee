import type { Intention } from "@/lib/games/table/rules";
import type { Strength } from "../../game";
import { between, type Random } from "../../random";
import type { PileCard } from "../table/pile";
import { think } from "../table/thinking";
import type { Merge } from "../tiles";
import type { RaceMove, RaceView, Showing } from "./state";

/** How often a call is a mistake. */
const MISSES: Readonly<Record<Strength, number>> = { 1: 0.2, 2: 0.05, 3: 0 };

/** Milliseconds: to pick up a thought after someone else's call, and to tap out a step so that others can follow. */
const RECOVERY = [1500, 4000] as const;
const STEP = [1400, 2200] as const;

export function raceComputer(view: RaceView, strength: Strength, random: Random): Intention<RaceMove> | null {
  const { card, phase, racers, seat, looked } = view;
  if (phase.kind === "showing") {
    const at = phase.since + between(random, ...STEP);
    return { move: nextStep(card, phase, strength, random), at };
  }

  const racer = seat === null ? undefined : racers[seat];
  if (phase.kind !== "looking" || !racer?.level) return null;
  const found = phase.since + think(card, racer.level, strength, random).milliseconds - looked;
  const ready = Math.max(phase.since, racer.callsFrom) + between(random, ...RECOVERY);
  return { move: { type: "call", arithmetic: "app" }, at: Math.max(found, ready) };
}

function nextStep(card: PileCard, { work, arithmetic, steps }: Showing, strength: Strength, random: Random): RaceMove {
  const { merges } = think(card, work.level, strength, random);
  const plan = random() < MISSES[strength] ? withSlip(merges) : merges;

  // A seat can be handed over in the middle of a person's call, which the computer cannot finish for them.
  const onPlan = work.merges.every((made, index) => isSame(made, plan[index])) && steps === work.merges.length;
  if (!onPlan || arithmetic === "player" || work.reply?.kind === "answered") return { type: "give-up" };
  const merge = plan[steps];
  return merge ? { type: "merge", ...merge } : { type: "feed", place: plan.at(-1)?.left ?? 0 };
}

/** The wrong sign in the last step. */
function withSlip(merges: readonly Merge[]): Merge[] {
  return merges.map((merge, index) =>
    index < merges.length - 1 ? merge : { ...merge, operator: merge.operator === "+" ? "-" : "+" },
  );
}

function isSame({ left, operator, right }: Merge, other: Merge | undefined): boolean {
  return left === other?.left && operator === other.operator && right === other.right;
}
