import { expect, test } from "vitest";
import { inLanguage } from "#reader";
import { faceOf, fractionOf } from "@/lib/games/fraction-card";
import { PACKS } from "@/lib/games/fraction-packs";
import { getLanguage } from "@/lib/platform/language/languages";
import { describeCard } from "@/lib/play/pictures/card-drawing";
import { cut } from "@/lib/play/pictures/drawings/shapes";
import { kindName } from "./words";

const cards = [...new Set(Object.values(PACKS).flat())];
const pictures = cards.filter((card) => !["numeral", "decimal"].includes(faceOf(card)));
const edges = (part) => part.map((point, at) => [...point, ...part[(at + 1) % part.length]]);
const area = (part) => Math.abs(edges(part).reduce((sum, [x, y, toX, toY]) => sum + x * toY - toX * y, 0)) / 2;
const holds = (part, x, y) =>
  edges(part).filter(([ax, ay, bx, by]) => ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay)).length %
    2 ===
  1;

const WHOLE_AREAS = {
  circle: Math.PI,
  semicircle: Math.PI / 2,
  ring: Math.PI * (1 - 0.45 ** 2),
  bar: 2 * 1.1,
  square: 1.75 ** 2,
  parallelogram: 1.5 * 1.4,
  triangle: 1.5 * 1.15 ** 2 * Math.sin((2 * Math.PI) / 3),
  pentagon: 2.5 * 1.04 ** 2 * Math.sin((2 * Math.PI) / 5),
  hexagon: 3 * Math.sin(Math.PI / 3),
  cross: 5 * (2 / 3) ** 2,
};

test.each(pictures)("%s is cut into equal parts that make up its shape, and do not overlap", (card) => {
  const parts = cut(faceOf(card), fractionOf(card).parts);
  expect(parts).toHaveLength(fractionOf(card).parts);
  for (const part of parts) expect(area(part)).toBeCloseTo(area(parts[0]), 10);
  expect(area(parts[0]) * parts.length).toBeCloseTo(WHOLE_AREAS[faceOf(card)], 2);
  const samples = Array.from({ length: 400 }, (_, at) => [(at % 20) / 10 - 0.9513, Math.floor(at / 20) / 10 - 0.9471]);
  expect(Math.max(...samples.map(([x, y]) => parts.filter((part) => holds(part, x, y)).length))).toBe(1);
});

test("each card has a description of its own, which does not name its kind", () => {
  expect(new Set(cards.map(describeCard)).size).toBe(cards.length);
  expect(cards.map(describeCard).join()).not.toMatch(/whole|half|halves|third|fourth|fifth|sixth|tenth/);
  expect(["ring:1/3", "bar:1/1", "numeral:2/4", "decimal:50/100"].map(describeCard)).toEqual([
    "a ring in 3 equal parts, 1 shaded",
    "a bar in one piece, all shaded",
    "the fraction 2 over 4",
    "the decimal 0.50",
  ]);
});

test("every kind has a name in words", () => {
  for (const [pack, cards] of Object.entries(PACKS))
    for (const card of cards) expect(kindName(card, pack)).not.toMatch(/\d/);
  expect([kindName("bar:1/2", "parts"), kindName("bar:6/8", "equivalents")]).toEqual(["halves", "three fourths"]);
});

test.each([
  ["es", ["tercios", "dos tercios", "tres cuartos"]],
  ["ar", ["أثلاث", "ثلثان", "ثلاثة أرباع"]],
])("kinds have their own names at /%s", (language, names) => {
  const named = () => [
    kindName("bar:1/3", "parts"),
    kindName("bar:2/3", "equivalents"),
    kindName("bar:3/4", "decimals", "england"),
  ];
  expect(inLanguage(getLanguage(language), named)).toEqual(names);
});
