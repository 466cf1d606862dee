import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test } from "vitest";
import { inLanguage } from "#reader";
import { applyWork, startWork, verdictOf } from "@/lib/games/adsumudi/work";
import { STOPS } from "@/lib/learning/path/stops";
import { factOfSum } from "@/lib/learning/skills/facts";
import { plainDigits } from "@/lib/math/digits";
import { evaluate } from "@/lib/math/expression";
import { printFraction } from "@/lib/math/fraction";
import { readEquation } from "@/lib/math/read";
import { ENGLISH, getLanguage, LANGUAGES } from "@/lib/platform/language/languages";
import { plainMaths } from "@/lib/platform/language/notation";
import { leadsOf } from "../adsumudi/card-leads";
import { drawFigure } from "./draw-figure";
import { loadScript } from "./lessons";
import { answerTo, sceneOf } from "./step";

const NUMBER = /\d+(?:[./]\d+)?/g;
const SIDE = String.raw`\(?\d[\d./]*(?: [+−×÷] \(?\d[\d./]*\)?)*`;
const EQUATION = new RegExp(`${SIDE} = ${SIDE}`, "g");
const TERM = String.raw`\(?${NUMBER.source}\)?`;
const SUM_OR_NUMBER = new RegExp(`${TERM}(?: [+−×÷=] ${TERM})*`, "g");

async function lessonsIn(language) {
  const load = async ({ id }) => [id, await loadScript(id)];
  return Object.fromEntries(await inLanguage(language, () => Promise.all(STOPS.map(load))));
}

const LESSONS = await lessonsIn(ENGLISH);

function expressionOf(text) {
  const exact = text
    .replace(/\.$/, "")
    .replace(/0\.(\d+)/g, (_, digits) => `(${Number(digits)}/${10 ** digits.length})`);
  const reading = readEquation(exact);
  if (!reading.ok) throw new Error(`${text} cannot be read.`);
  return reading.expression;
}

/** A shape that is cut unfairly is worth nothing that can be named. */
const worth = (text) =>
  text.startsWith("uneven") ? null : printFraction(evaluate(expressionOf(text.replace(/^.*:/, ""))));
const filled = ({ equation }) => equation.replace(/[[\]]/g, "");
const falseIn = (text) => (text.match(EQUATION) ?? []).filter((each) => new Set(each.split(" = ").map(worth)).size > 1);

/** What is written on a figure. Its description for a screen reader also counts what can be seen. */
function writingOn(figure) {
  const markup = renderToStaticMarkup(createElement("div", null, drawFigure(figure)));
  return markup
    .replace(/<span role="img" aria-label="(\d+) over (\d+)".*?<\/span><\/span>/g, "$1/$2")
    .replace(/(<[^>]*>)+/g, " | ");
}

const drawnSteps = (script) => script.filter((step) => "figure" in step);
const askedSteps = (script) => script.filter((step) => "nudge" in step);

/** The fact that a step asks for. Null for a sum of several steps, or one that is no fact. */
function factAskedBy(step, { goal }) {
  const text =
    "equation" in step
      ? filled(step)
          .split(" = ")
          .toSorted((a, b) => b.length - a.length)[0]
      : step.sameAs;
  const pack = goal.facts?.[0].match(/^\w+:/)?.[0];
  if (pack) return pack + worth(text).replace(/^1$/, "1/1");
  const sum = expressionOf(text);
  return typeof sum.left === "number" && typeof sum.right === "number" ? factOfSum(sum) : null;
}

describe.each(STOPS.map((stop) => [stop.id, stop, LESSONS[stop.id]]))("the lesson of %s", (_, stop, script) => {
  test("says and draws only true equations", () => {
    const sentences = script
      .flatMap((step) => [
        step.say,
        step.nudge,
        step.so,
        step.task,
        step.equation && filled(step),
        ...(step.joins ?? []).map(({ say }) => say),
      ])
      .join(" | ");
    const drawn = drawnSteps(script).flatMap((step) =>
      [step.figure, step.help ?? [], step.after ?? []]
        .flat()
        .map((figure) => writingOn(figure).replace("?", () => answerTo(step))),
    );
    expect([sentences, ...drawn].flatMap(falseIn)).toEqual([]);
  });

  test("takes the right answer, and no other", () => {
    for (const step of askedSteps(script)) {
      expect(sceneOf(step, [answerTo(step)]).stage).toBe("right");
      if ("options" in step) {
        expect(step.options.filter((option) => worth(option) === worth(step.sameAs))).toEqual([answerTo(step)]);
      } else if (step.equation.includes("=")) {
        expect(filled(step).match(EQUATION)).toEqual([filled(step)]);
      } else {
        expect(worth(filled(step))).toBe(worth(step.figure.card ?? step.figure.strips.at(-1).cut));
      }
    }
  });

  test("does not show a number that it asks for, until two tries are missed", () => {
    for (const step of script.filter((each) => "equation" in each)) {
      const scenes = [sceneOf(step, []), sceneOf(step, ["999"])];
      const onShow = [
        step.equation.replace(/\[\d+\]/, ""),
        ...scenes.flatMap((scene) => [scene.sentence, writingOn(scene.figure)]),
      ];
      expect(onShow.join(" ").match(NUMBER), step.equation).not.toContain(answerTo(step));
    }
  });

  test("can be finished by a child who gets everything wrong", () => {
    for (const step of askedSteps(script)) {
      const wrong = step.options?.filter((option) => option !== answerTo(step)) ?? ["999", "1/0"];
      expect(sceneOf(step, wrong.slice(0, 1))).toMatchObject({ stage: "missed", sentence: step.nudge });
      expect(sceneOf(step, wrong)).toMatchObject({ stage: "given", sentence: step.so });
    }
  });

  if ("facts" in stop.goal) {
    test("asks for its own facts, ends on one, and leans only on those of earlier stops", () => {
      const known = STOPS.slice(0, stop.number).flatMap(({ goal }) => goal.facts ?? []);
      const asked = askedSteps(script).map((step) => factAskedBy(step, stop));
      expect(asked.filter((fact) => fact !== null && !known.includes(fact))).toEqual([]);
      expect(asked.filter((fact) => stop.goal.facts.includes(fact)).length).toBeGreaterThanOrEqual(2);
      expect(stop.goal.facts).toContain(asked.at(-1));
    });
  } else {
    test("leads to an answer on each of its cards, and leaves the last to the child", () => {
      for (const turn of script.filter((step) => "card" in step)) {
        const { merges } = leadsOf(turn);
        const moves = [
          ...merges.map((merge) => ({ type: "merge", ...merge })),
          { type: "feed", place: merges.at(-1).left },
        ];
        const work = moves.reduce((before, move) => applyWork(before, move).state, startWork(turn.card, turn.level));
        expect(verdictOf(work)).toMatchObject({ ok: true, size: turn.joins.length + 1 });
        for (const { sum, say } of turn.joins) {
          expect(say).toContain(sum.join(" ").replace("-", "−").replace("*", "×").replace("/", "÷"));
        }
      }
      expect(script.at(-1).task).toBeDefined();
    });
  }
});

/** Every sentence of a lesson, and the lines of each reminder that is not only a sum. */
function sentencesOf(script) {
  return script.flatMap((step) => {
    const said = [step.say, step.tap, step.nudge, step.so, step.task, ...(step.joins ?? []).map(({ say }) => say)];
    const reminder = step.figure?.lines?.join(" | ");
    return [...said, /\p{L}/u.test(reminder ?? "") && reminder].filter(Boolean);
  });
}

/** The sums of a sentence, and the numbers that stand alone in it, as English writes them. Their order is free. */
function mathsIn(sentence, language) {
  const plain = plainDigits(inLanguage(language, () => plainMaths(sentence)));
  const pointed = plain.replace(new RegExp(String.raw`(?<=\d)[${language.signs.at(-1)}](?=\d)`, "g"), ".");
  return (pointed.match(SUM_OR_NUMBER) ?? []).toSorted();
}

describe.each(LANGUAGES.filter((language) => language !== ENGLISH))("in $id", async (language) => {
  const translated = await lessonsIn(language);

  test.each(STOPS)("each sentence of $id has the numbers and sums of its English", ({ id }) => {
    const [english, sentences] = [LESSONS[id], translated[id]].map(sentencesOf);
    expect(sentences).toHaveLength(english.length);
    expect(sentences).not.toEqual(english);
    for (const [at, sentence] of sentences.entries()) {
      expect(mathsIn(sentence, language), sentence).toEqual(mathsIn(english[at], ENGLISH));
    }
  });
});

test("the check of translations reads local signs and digits, and keeps the order within a sum", () => {
  expect(mathsIn("Toca (4 + 2) · 5, y 8 : 2 = 4, no 0,5.", getLanguage("es"))).toEqual([
    "(4 + 2) × 5",
    "0.5",
    "8 ÷ 2 = 4",
  ]);
  expect(mathsIn("٩ − ٣ ثم ٠٫٢٥", getLanguage("ar-arab"))).toEqual(["0.25", "9 − 3"]);
});

test("the stops for small numbers have lessons that stay within 20", () => {
  const numbers = STOPS.filter(({ small }) => small).flatMap(({ id }) => JSON.stringify(LESSONS[id]).match(/\d+/g));
  expect(Math.max(...numbers)).toBe(20);
});

test("the check of equations finds a false one in a sentence", () => {
  expect(falseIn("So 8 + 2 = 10, and 1/4 = 0.4. Then 3 × (9 − 2) = 25.")).toEqual(["1/4 = 0.4.", "3 × (9 − 2) = 25."]);
});

test("after a decimal point, a zero counts before the digit and not after it", () => {
  const fourTenths = LESSONS.tenths.find(({ equation }) => equation === "0.[4]");
  expect(["40", "04"].map((entered) => sceneOf(fourTenths, [entered]).stage)).toEqual(["right", "missed"]);
});

test("a child who always has pictures gets the one that would have faded", () => {
  const faded = LESSONS.nines.at(-1);
  expect([false, true].map((always) => sceneOf(faded, [], always).figure.kind)).toEqual(["working", "array"]);
});
