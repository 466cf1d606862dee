import { describe, expect, test } from "vitest";
import { between, pick, seeded } from "@/lib/games/random";
import { learn } from "@/lib/learning/model/knowledge";
import { DAY, NEW_LEARNER } from "@/lib/learning/model/model";
import { picturesOf } from "@/lib/learning/pictures/picture-of";
import { isOnlySlipping } from "@/lib/learning/pictures/slipping";
import { evaluate } from "@/lib/math/expression";
import { calculate, fraction, OPERATORS, printFraction, readFraction } from "@/lib/math/fraction";
import { groupBy, sum as total } from "@/lib/math/lists";
import { readEquation } from "@/lib/math/read";
import { sentenceOf } from "./sentence";

const sumOf = (text) => {
  const [left, operator, right] = text.split(" ");
  return { left, operator, right };
};
const sentences = (picture) => picture.steps.map(sentenceOf);

test("42 − 17 given as 35 is met head on, and then a ten is swapped", () => {
  const [picture] = picturesOf(sumOf("42 - 17"), "35");
  expect([...sentences(picture), sentenceOf(picture.end)]).toEqual([
    "Did you take 2 from 7? It is the 7 that we take away.",
    "There are too few ones to take 7. Swap a ten for ten ones.",
    "Take away 7 ones.",
    "Now take away 1 ten. What is left?",
    "So 42 − 17 = 25.",
  ]);
});

test.each([
  ["8 + 5", undefined, "ten-frames", "Here are 8 and 5."],
  ["8 + 5", "13", "ten-frames", "Here are 8 and 5."],
  ["8 + 5", "15", "ten-frames", "It is not 15. Here are 8 and 5."],
  ["5 + 8", "12", "number-line", "Did you count the 8? We start there, and count only the jumps."],
  ["13 - 4", "10", "number-line", "Did you count the 13? We start there, and count only the jumps."],
  ["27 + 15", "32", "blocks", "7 + 5 makes a new ten. Did you leave it out?"],
  ["43 - 17", "36", "blocks", "Did you swap a ten, and still count it? Watch the tens."],
  ["526 - 171", "455", "working", "Did you take 2 from 7? It is the 7 that we take away."],
  ["7 * 8", "48", "array", "48 is 6 rows of 8. We need 7 rows."],
  ["7 * 8", "63", "array", "63 is 9 rows of 7. We need 8 rows."],
  ["7 * 8", "15", "array", "15 is 7 + 8. Look at the sign in 7 × 8."],
  ["56 / 8", "6", "array", "6 × 8 makes 48. We need to make 56."],
  ["23 * 14", undefined, "area", "Think of a wall of tiles, 23 wide and 14 high."],
  ["96 / 4", undefined, "area", "A wall of 96 tiles is 4 high. How wide is it?"],
  ["3 - 8", "5", "number-line", "Did you do 8 − 3? Here we start with 3, and take away 8."],
  ["3 / 12", "4", "sharing", "Did you do 12 ÷ 3? Here it is the 3 that we share."],
  ["7 / 0", "0", "working", "It is not 0. Let us work out 7 ÷ 0."],
  ["68 + 57", "115", "blocks", "8 + 7 makes a new ten. Did you leave it out?"],
  ["61 - 59", undefined, "number-line", "59 is close to 61. Start at 59."],
  ["61 - 59", "18", "blocks", "Did you take 1 from 9? It is the 9 that we take away."],
  ["23 * 14", "212", "area", "Did you do only tens by tens, and ones by ones? There are four parts."],
  ["1/2 + 1/3", "2/5", "working", "Did you add the bottoms too? They only say how big the parts are."],
  ["-6 * 7", "42", "working", "Look at the signs. Is the answer above zero, or below it?"],
])("%s given as %s is drawn as %s, and opens: %s", (sum, said, kind, sentence) => {
  const [first] = picturesOf(sumOf(sum), said)[0].steps;
  expect([sentenceOf(first), first.drawing.kind]).toEqual([sentence, kind]);
});

test.each([
  ["7 * 8", {}, "40 + 16 = ?"],
  ["8 * 7", {}, "40 + 16 = ?"],
  ["9 * 7", {}, "70 − 7 = ?"],
  ["12 * 7", {}, "70 + 14 = ?"],
  ["7 * 8", { "7*7": "known" }, "49 + 7 = ?"],
  ["7 * 8", { "5*8": "weak", "5*7": "weak", "4*7": "known" }, "28 + 28 = ?"],
])("%s, for a player with %j, is split into %s", (sum, knowledge, note) => {
  const [picture] = picturesOf(sumOf(sum), undefined, (fact) => knowledge[fact] ?? "unseen");
  expect(picture.steps.at(-1).drawing).toMatchObject({ note });
});

test("only a first wrong answer, to a known fact and by no faulty method, is a slip", () => {
  const knowing = (fact, skill) =>
    [0, 1, 3, 8, 20, 21].reduce((each, day) => learn(each, { fact, skill, shows: "hit" }, 2 * day * DAY), NEW_LEARNER);
  const [tables, exchanging] = [knowing("7*8", "tables-to-10"), knowing("exchanging", "within-100")];
  expect(isOnlySlipping(tables, sumOf("7 * 8"), ["54"])).toBe(true);
  expect(isOnlySlipping(tables, sumOf("7 * 8"), ["54", "55"])).toBe(false);
  expect(isOnlySlipping(tables, sumOf("6 * 8"), ["54"])).toBe(false);
  expect(isOnlySlipping(exchanging, sumOf("42 - 17"), ["24"])).toBe(true);
  expect(isOnlySlipping(exchanging, sumOf("42 - 17"), ["35"])).toBe(false);
});

describe("in every picture of 2,000 random sums", () => {
  const random = seeded(14);
  const anyNumber = () => {
    const size = between(random, 0, pick(random, [9, 12, 12, 20, 20, 99, 99, 999, 99_999]));
    const [sign, bottom] = [random() < 0.08 ? -1 : 1, random() < 0.08 ? between(random, 2, 12) : 1];
    return fraction(BigInt(sign * size), BigInt(bottom));
  };
  const cases = Array.from({ length: 2000 }, () => {
    const [one, operator, right] = [anyNumber(), pick(random, OPERATORS), anyNumber()];
    const left = operator === "/" && random() < 0.6 ? calculate(one, "*", right) : one;
    const exact = calculate(left, operator, right);
    const sum = { left: printFraction(left), operator, right: printFraction(right) };
    const near = exact && calculate(exact, "+", pick(random, [right, ...["1", "-1", "10", "-10"].map(readFraction)]));
    const said = near && random() < 0.7 ? printFraction(near) : undefined;
    const states = new Map();
    const knows = (fact) => {
      if (!states.has(fact)) states.set(fact, pick(random, ["unseen", "weak", "learning", "known"]));
      return states.get(fact);
    };
    const name = `${sum.left} ${operator} ${sum.right} given as ${said}`;
    return picturesOf(sum, said, knows).map((picture) => ({
      name,
      sum,
      said,
      picture,
      answer: exact && printFraction(exact),
    }));
  }).flat();

  const worthOf = (text) => {
    const reading = readEquation(text.replace(/\d+\/\d+/g, "($&)"));
    const value = reading.ok && evaluate(reading.expression);
    return value ? printFraction(value) : null;
  };
  const arithmeticIn = ({ note, lines = [], bands = [] }) =>
    [note, ...lines, ...bands.map(({ label }) => label)].filter(Boolean);
  const standing = (pieces) => pieces.filter(({ taken }) => !taken).length;
  const rowsIn = (bands) => total(bands.map(({ rows, look }) => (look === "taken" ? 0 : rows)));

  /** The sums that a finished drawing shows, found by counting its pieces. */
  function countedIn(drawing) {
    const either = (one, operator, other) => [`${one} ${operator} ${other}`, `${other} ${operator} ${one}`];
    const rectangle = (found, given) => [
      ...either(found, "*", given).map((sum) => `${sum} = ${found * given}`),
      `${found * given} / ${given} = ${found}`,
    ];
    const pieces = drawing.counters ?? drawing.cubes;
    switch (drawing.kind) {
      case "ten-frames":
      case "blocks": {
        const added = pieces.filter(({ tone }) => tone === "second").length;
        const taken = `${pieces.length} - ${pieces.length - standing(pieces)}`;
        return [...either(pieces.length - added, "+", added), taken].map((sum) => `${sum} = ${standing(pieces)}`);
      }
      case "number-line": {
        const { start, jumps } = drawing;
        const areCounted = jumps.every(({ to, label }, at) => Math.abs(to - start) === at + 1 && label === at + 1);
        const length = areCounted ? jumps.length : total(jumps.map(({ label }) => label));
        const move = Math.sign(jumps[0].to - start) * length;
        const landed = jumps.at(-1).to;
        const jumped = [...either(start, "+", move), `${start} - ${-move}`].map((sum) => `${sum} = ${landed}`);
        return [...jumped, `${landed} - ${start} = ${move}`];
      }
      case "array":
        return rectangle(rowsIn(drawing.bands), drawing.columns);
      case "area":
        return rectangle(total(drawing.widths), total(drawing.heights));
      default:
        return [`${drawing.bars} / ${drawing.people} = ${worthOf(`${drawing.bars}/${drawing.people}`)}`];
    }
  }

  /** The numbers that a drawing has written on it, where an answer could stand. */
  function labelsOn(drawing) {
    switch (drawing.kind) {
      case "number-line":
        return drawing.marks.filter(({ shows }) => shows === "number").map(({ number }) => number);
      case "blocks": {
        const needsSwap = standing(drawing.cubes.filter(({ rod }) => rod === null)) > 9;
        return drawing.counted && !needsSwap ? [standing(drawing.cubes)] : [];
      }
      case "array":
        return [drawing.side];
      case "area": {
        const areas = drawing.heights.flatMap((height) => drawing.widths.map((width) => width * height));
        return [...drawing.widths.slice(0, drawing.widthsShown), ...areas.slice(0, drawing.areasShown)];
      }
      default:
        return [];
    }
  }

  test("each kind of drawing is met", () => {
    const counts = [...groupBy(cases, ({ picture }) => picture.end.drawing.kind).values()].map(({ length }) => length);
    expect(counts).toHaveLength(7);
    expect(Math.min(...counts)).toBeGreaterThan(20);
  });

  test("what is drawn counts up to the sum and its answer", () => {
    for (const { name, sum, picture, answer } of cases.filter(
      ({ picture }) => picture.end.drawing.kind !== "working",
    )) {
      expect(countedIn(picture.end.drawing), name).toContain(`${sum.left} ${sum.operator} ${sum.right} = ${answer}`);
    }
  });

  test("no piece lies on another or vanishes, and every rod has ten", () => {
    for (const { name, picture } of cases) {
      let before = 0;
      for (const { drawing } of [...picture.steps, picture.end]) {
        const pieces = drawing.counters ?? drawing.cubes;
        if (!pieces) break;
        const inRods = pieces.filter(({ rod }) => typeof rod === "number");
        expect(new Set(pieces.map(({ rod, place }) => `${rod} ${place}`)).size, name).toBe(pieces.length);
        expect(inRods.length, name).toBe(10 * new Set(inRods.map(({ rod, taken }) => `${rod} ${taken}`)).size);
        expect(pieces.length, name).toBeGreaterThanOrEqual(before);
        before = pieces.length;
      }
    }
  });

  test("every equation is true, and the end gives the answer", () => {
    for (const { name, picture, answer } of cases) {
      const lines = [...picture.steps, picture.end].flatMap(({ drawing }) => arithmeticIn(drawing));
      for (const line of lines.filter((each) => each.includes("=") && !each.includes("?"))) {
        const [one, ...others] = line.split(" = ").map(worthOf);
        for (const other of others) expect(one, `${name}: ${line}`).toBe(other ?? "a number");
      }
      const given =
        sentenceOf(picture.end)
          .match(/(?:=|same as) (\S+)\.$/)?.[1]
          .replace("−", "-") ?? null;
      expect(given, name).toBe(answer);
    }
  });

  test("whatever is asked has the sum's answer", () => {
    for (const { name, picture, answer } of cases.filter((each) => each.answer !== null)) {
      for (const line of picture.steps
        .flatMap(({ drawing }) => arithmeticIn(drawing))
        .filter((each) => each.includes("?"))) {
        const [one, other] = line.replace("?", `(${answer})`).split(" = ").map(worthOf);
        expect(one, `${name}: ${line}`).toBe(other ?? "a number");
      }
    }
  });

  test("no step before the end gives the answer away", () => {
    for (const { name, sum, picture, answer } of cases) {
      const isInTheSum = [sum.left, sum.right].some(
        (number) => number.replace("-", "").split("/").includes(answer) || number === answer,
      );
      if (answer === null || isInTheSum) continue;
      for (const step of picture.steps) {
        const [sentence, { drawing }] = [sentenceOf(step), step];
        expect(labelsOn(drawing).map(String), name).not.toContain(answer);
        // A small answer may well be the size of some part too, as 5 is in 13 − 3 − 5. It is then never a result.
        const isSmall = /^\d+$/.test(answer) && Number(answer) <= (sum.operator === "-" ? Number(sum.right) : 12);
        const texts = isSmall
          ? sum.operator === "/"
            ? []
            : arithmeticIn(drawing).map((line) => line.split("=")[1] ?? "")
          : [sentence, ...arithmeticIn(drawing)];
        const numbers = texts
          .filter((text) => !isSmall || !text.includes("+"))
          .flatMap((text) => text.replaceAll("−", "-").match(/-?\d+(\/\d+)?/g) ?? []);
        expect(numbers, `${name}: ${sentence}`).not.toContain(answer);
      }
    }
  });
});
