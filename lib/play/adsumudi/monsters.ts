import type { Stars } from "@/lib/games/adsumudi/card";
import { isUnaided } from "@/lib/games/adsumudi/solo/credit";
import type { SoloState } from "@/lib/games/adsumudi/solo/rules";
import { type Expression, numbersIn, stepsOf } from "@/lib/math/expression";
import { equal, OPERATORS, whole } from "@/lib/math/fraction";
import { wordsOf } from "@/lib/platform/language/words";
import { type Collectable, type Feat, featsAmong, type Monsters } from "@/lib/play/monsters/feats";

const WORDS = wordsOf("adsumudiMonsters");

function monster(
  feat: Exclude<keyof typeof WORDS, "badges">,
  badge: () => string,
  breed: Collectable["breed"],
): Collectable {
  return {
    get name() {
      return WORDS[feat].name;
    },
    get task() {
      return WORDS[feat].task;
    },
    get badge() {
      return badge();
    },
    breed,
  };
}

// biome-ignore format: one monster is two lines
export const MONSTERS = {
  "first-answer": monster("first-answer", () => WORDS.badges.yum,
    { coat: ["#ff9b73", "#ee7b4d", "#ffc4aa"], tufts: 20, head: "ears", eyes: 2 }),
  "made-one": monster("made-one", () => "1",
    { coat: ["#5bc8f5", "#35a6dc", "#a4e2fb"], tufts: 14, head: "feelers", eyes: 1 }),
  "three-stars": monster("three-stars", () => "3",
    { coat: ["#ffd45c", "#f0b429", "#ffeaa8"], tufts: 26, head: "tall-ears", eyes: 3 }),
  monstrous: monster("monstrous", () => "5",
    { coat: ["#f2668f", "#d94373", "#fba3bd"], tufts: 12, head: "horns", eyes: 3 }),
  "every-sign": monster("every-sign", () => "×÷",
    { coat: ["#7ed957", "#58b838", "#b9efa1"], tufts: 22, head: "spikes", eyes: 2 }),
  "below-zero": monster("below-zero", () => "−1",
    { coat: ["#cfe8ff", "#9fc6ee", "#ffffff"], tufts: 30, head: "horns", eyes: 1 }),
  "through-a-fraction": monster("through-a-fraction", () => WORDS.badges.half,
    { coat: ["#c88cf5", "#a865df", "#e3bffc"], tufts: 16, head: "tall-ears", eyes: 1 }),
} satisfies Monsters;

/** Of a right answer that was found without help. */
export function featsOfAnswer(answer: Expression, stars: Stars | null): Feat[] {
  const steps = stepsOf(answer);
  const onTheWay = steps.slice(0, -1).map(({ result }) => result);
  return featsAmong(MONSTERS, {
    "first-answer": true,
    "made-one": onTheWay.some((value) => equal(value, whole(1))),
    "three-stars": stars === 3,
    monstrous: numbersIn(answer).length === 5,
    "every-sign": OPERATORS.every((sign) => steps.some(({ operator }) => operator === sign)),
    "below-zero": onTheWay.some(({ numerator }) => numerator < 0n),
    "through-a-fraction": onTheWay.some(({ denominator }) => denominator > 1n),
  });
}

export function featsOfCard(state: SoloState): Feat[] {
  const { outcome, setup } = state;
  return outcome?.kind === "solved" && isUnaided(state) ? featsOfAnswer(outcome.expression, setup.stars) : [];
}
