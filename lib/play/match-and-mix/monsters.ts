import type { Seat } from "@/lib/games/game";
import { pointsFor } from "@/lib/games/match-and-mix/arrangement";
import type { View } from "@/lib/games/match-and-mix/state";
import { wordsOf } from "@/lib/platform/language/words";
import { type Feat, featsAmong, type Monsters } from "@/lib/play/monsters/feats";

const WORDS = wordsOf("matchAndMixMonsters");

export const MONSTERS = {
  "line-of-three": {
    get name() {
      return WORDS.lineOfThree.name;
    },
    get task() {
      return WORDS.lineOfThree.task;
    },
    badge: "3",
    breed: { coat: ["#ffa9c6", "#f082a8", "#ffd6e4"], tufts: 22, head: "feelers", eyes: 3 },
  },
  "both-ways": {
    get name() {
      return WORDS.bothWays.name;
    },
    get task() {
      return WORDS.bothWays.task;
    },
    badge: "+",
    breed: { coat: ["#d9a066", "#b97f43", "#f0cda5"], tufts: 16, head: "tall-ears", eyes: 2 },
  },
  "six-points": {
    get name() {
      return WORDS.sixPoints.name;
    },
    get task() {
      return WORDS.sixPoints.task;
    },
    badge: "6",
    breed: { coat: ["#ff6b57", "#e04a36", "#ffab9f"], tufts: 18, head: "spikes", eyes: 3 },
  },
} satisfies Monsters;

export function feats({ table }: View, seat: Seat): Feat[] {
  const turns = table.filter((laid) => laid.seat === seat).map(({ awards }) => awards);
  return featsAmong(MONSTERS, {
    "line-of-three": turns.some((awards) => awards.includes("row") || awards.includes("column")),
    "both-ways": turns.some((awards) => awards.includes("both-ways")),
    "six-points": turns.some((awards) => pointsFor(awards) >= 6),
  });
}
