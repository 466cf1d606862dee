/** Mistakes about fractions, from which cards were taken to be equal. */

import { fractionOf } from "@/lib/games/fraction-card";
import type { SeenCard } from "@/lib/games/tasks";
import type { Topic } from "../evidence";
import type { Mistake, Sighting } from "./mistake";

/** The pack in which the mistake was last made, rich in the kinds that it was made with. */
function topicOf(sightings: readonly Sighting[]): Topic {
  const pack = sightings[0]?.pack ?? "parts";
  const kinds = new Set(sightings.flatMap((each) => (each.pack === pack && "held" in each ? each.held.kind : [])));
  return { kind: "fractions", pack, kinds: [...kinds].slice(0, 4) };
}

/** About how often two cards of a pack have the same shape. */
const SAME_SHAPE = 0.14;

export const byShape: Mistake = {
  read({ task }) {
    if (task.kind !== "lay-card" || task.row.length === 0 || ["numeral", "decimal"].includes(task.held.face))
      return null;
    const twin = task.takenAsSame.find(({ face }) => face === task.held.face);
    return {
      // Rounded, since it is stored and engines differ in a power's last digit.
      luck: Number((1 - (1 - SAME_SHAPE) ** task.row.length).toFixed(4)),
      made: twin ? { as: "matched", held: task.held, other: twin } : null,
    };
  },
  topic: topicOf,
};

export const missedEquivalent: Mistake = {
  read({ task }) {
    if (!("pack" in task) || task.pack === "parts") return null;
    const { held } = task;
    const inDisguise = (other: SeenCard): boolean =>
      fractionOf(other.card).parts !== fractionOf(held.card).parts ||
      (other.face === "decimal") !== (held.face === "decimal");
    const missed = (task.kind === "lay-card" ? task.takenAsDifferent : task.overlooked).find(inDisguise);
    const as = task.kind === "lay-card" ? "kept-apart" : "put-under";
    return { luck: 0.25, made: missed ? { as, held, other: missed } : null };
  },
  topic: topicOf,
};
