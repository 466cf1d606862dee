/** Chooses the pictures for a sum, from its numbers, what the player said, and what they know. */
import type { Sum } from "../evidence";
import { partsOf, productArea, quotientArea } from "./areas";
import { type Knows, productArray, quotientArray, splitsOf } from "./arrays";
import { addingBlocks, takingBlocks } from "./blocks";
import { isCountable, type NamedMistake, readAnswer } from "./mistake-in";
import { countingInOnes, countingUp, throughZero } from "./number-line";
import type { Picture, PrintedSum, Step } from "./picture";
import { sharingBars } from "./sharing";
import { addingInFrames, takingInFrames } from "./ten-frames";
import { workedSteps } from "./working";
import { written } from "./written";

/** The largest numbers that each drawing can show on a small phone. */
const LARGEST = {
  frames: 20,
  blocks: 139,
  line: 999,
  countingUp: 4,
  array: 12,
  width: 999,
  height: 99,
  bars: 9,
  people: 24,
};

/**
 * One or two ways to see a sum, the better first. They open with a word on `said`, if that is a wrong answer.
 * Products are split into facts that the player `knows`.
 */
export function picturesOf(printed: PrintedSum, said?: string, knows: Knows = () => "unseen"): [Picture, ...Picture[]] {
  const { left, right, sum, wrong, mistake } = readAnswer(printed, said);
  const drawn = sum ? drawingsOf(sum, mistake, knows) : [];
  const [best = workedSteps(left, printed.operator, right), ...others] = drawn;
  if (!wrong) return [best, ...others];
  const [{ caption, drawing }, ...rest] = best.steps;
  const opening: Step = mistake
    ? { caption: mistake.caption, drawing }
    : { caption: { code: "notThat", said: written(wrong) }, followedBy: caption, drawing };
  return [{ ...best, steps: [opening, ...rest] }, ...others];
}

/** None where words do better, as they do for any sum with 0. */
function drawingsOf(sum: Sum, mistake: NamedMistake | null, knows: Knows): Picture[] {
  const { left, operator, right } = sum;
  const isNatural = left > 0 && right > 0;
  if (operator === "*") return isNatural ? products(left, right, mistake, knows) : [];
  if (operator === "/") return isNatural ? quotients(left, right, knows) : [];
  const answer = operator === "+" ? left + right : left - right;
  if (right !== 0 && Math.min(left, right, answer) < 0) {
    return [left, right].every((each) => Math.abs(each) <= LARGEST.line) ? [throughZero(left, operator, right)] : [];
  }
  if (!isNatural) return [];
  const [inFrames, inBlocks] = operator === "+" ? [addingInFrames, addingBlocks] : [takingInFrames, takingBlocks];
  const most = Math.max(left, answer);
  const model = most <= LARGEST.frames ? inFrames : most <= LARGEST.blocks ? inBlocks : null;
  const models = model ? [model(left, right)] : [];
  const jumps = isCountable(sum) ? [countingInOnes(left, operator, right)] : [];
  if (mistake?.kind === "counting") return [...jumps, ...models];
  const areClose =
    operator === "-" && right >= 10 && left <= LARGEST.line && answer >= 1 && answer <= LARGEST.countingUp;
  // A faulty method is met with the blocks that it is about.
  if (areClose)
    return mistake?.kind === "method" ? [...models, countingUp(left, right)] : [countingUp(left, right), ...models];
  return model ? [...models, ...jumps] : [];
}

function products(left: number, right: number, mistake: NamedMistake | null, knows: Knows): Picture[] {
  const [smaller, larger] = [Math.min(left, right), Math.max(left, right)];
  if (smaller === 1) return [];
  if (larger > LARGEST.array) {
    const splits = partsOf(left).length > 1 || partsOf(right).length > 1;
    return splits && larger <= LARGEST.width && smaller <= LARGEST.height ? [productArea(left, right)] : [];
  }
  // Rows of ten can be counted at sight.
  const given = mistake?.kind === "rows" ? mistake.columns : left === 10 || right === 10 ? 10 : null;
  const sides = given ? [given] : [...new Set([right, left])];
  const arrays = sides.map((columns) => [(left * right) / columns, columns] as const);
  return splitsOf(arrays, knows)
    .slice(0, 2)
    .map((split) => productArray(left, right, split, knows));
}

function quotients(total: number, size: number, knows: Knows): Picture[] {
  const answer = total / size;
  if (!Number.isInteger(answer))
    return total <= LARGEST.bars && size <= LARGEST.people ? [sharingBars(total, size)] : [];
  if (size === 1 || answer === 1 || answer > LARGEST.width || size > LARGEST.height) return [];
  if (answer > LARGEST.array) return partsOf(answer).length > 1 ? [quotientArea(total, size, partsOf(answer))] : [];
  return splitsOf([[answer, size]], knows)
    .filter(({ first }) => first < answer)
    .slice(0, 2)
    .map((split) =>
      size <= LARGEST.array ? quotientArray(split) : quotientArea(total, size, [split.first, answer - split.first]),
    );
}
