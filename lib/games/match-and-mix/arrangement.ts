/** Where a card may lie, and what it scores there. Rows match, and columns mix. */
import { type Card, type Kind, kindOf } from "../fraction-card";
import { remembering } from "../remembering";

/** `x` grows to the right, and `y` downwards. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

export interface Laid extends Place {
  readonly card: Card;
}

export type Arrangement = readonly Laid[];

export type Rule = "occupied" | "not-touching" | "must-match" | "must-mix" | "longer-than-three" | "two-threes";

export const POINTS = { row: 1, column: 1, "both-ways": 2, "first-out": 2, "second-out": 1 } as const;
export type Award = keyof typeof POINTS;

/** The table has no edges, so places are counted from wherever the first card goes. */
export const FIRST_PLACE: Place = { x: 0, y: 0 };

export function samePlace(one: Place, other: Place): boolean {
  return one.x === other.x && one.y === other.y;
}

export function inReadingOrder(one: Place, other: Place): number {
  return one.y - other.y || one.x - other.x;
}

function lyingAt(table: Arrangement, x: number, y: number): Laid | undefined {
  return table.find((laid) => laid.x === x && laid.y === y);
}

/** The unbroken run of cards that leads away from a place, nearest first. */
function runFrom(table: Arrangement, { x, y }: Place, across: number, down: number): Laid[] {
  const next = lyingAt(table, x + across, y + down);
  return next ? [next, ...runFrom(table, next, across, down)] : [];
}

/** The other cards of the unbroken row and column through a place, in reading order. */
export function linesAt(table: Arrangement, place: Place): { readonly row: Laid[]; readonly column: Laid[] } {
  return {
    row: [...runFrom(table, place, -1, 0).reverse(), ...runFrom(table, place, 1, 0)],
    column: [...runFrom(table, place, 0, -1).reverse(), ...runFrom(table, place, 0, 1)],
  };
}

/** Whether a card here would complete a full block of this size. */
function fillsBlock(table: Arrangement, place: Place, width: number, height: number): boolean {
  const block = Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }));
  return block.some((own) =>
    block.every((other) => other === own || lyingAt(table, place.x + other.x - own.x, place.y + other.y - own.y)),
  );
}

/** What an empty place asks of whichever card is tried there. */
interface Opening {
  readonly place: Place;
  readonly rowKinds: readonly Kind[];
  readonly columnKinds: readonly Kind[];
  /** The rules that any card would break. */
  readonly misshapen: readonly Rule[];
}

function openingAt(table: Arrangement, place: Place): Opening {
  const { row, column } = linesAt(table, place);
  const misshapen: Rule[] = [];
  if (table.length > 0 && row.length + column.length === 0) misshapen.push("not-touching");
  if (row.length >= 3 || column.length >= 3) misshapen.push("longer-than-three");
  // A block has cards both beside the place and above or below it, which few places do.
  const isCorner = row.length > 0 && column.length > 0;
  if (isCorner && (fillsBlock(table, place, 3, 2) || fillsBlock(table, place, 2, 3))) misshapen.push("two-threes");
  const kindsIn = (line: Arrangement): Kind[] => line.map(({ card }) => kindOf(card));
  return { place, rowKinds: kindsIn(row), columnKinds: kindsIn(column), misshapen };
}

function rulesBrokenIn({ rowKinds, columnKinds, misshapen }: Opening, kind: Kind): Rule[] {
  const broken: Rule[] = [];
  if (rowKinds.some((other) => other !== kind)) broken.push("must-match");
  if (columnKinds.some((other, at) => other === kind || columnKinds.indexOf(other) < at)) broken.push("must-mix");
  return [...broken, ...misshapen];
}

/** Every rule that stops a card from lying at a place. */
export function brokenRules(table: Arrangement, card: Card, place: Place): Rule[] {
  return lyingAt(table, place.x, place.y) ? ["occupied"] : rulesBrokenIn(openingAt(table, place), kindOf(card));
}

/** The cards that were taken for this card's kind and are not (in its row), or the other way round (in its column). */
export function clashesAt(table: Arrangement, card: Card, place: Place): ReturnType<typeof linesAt> {
  const { row, column } = linesAt(table, place);
  const matches = (laid: Laid): boolean => kindOf(laid.card) === kindOf(card);
  return { row: row.filter((laid) => !matches(laid)), column: column.filter(matches) };
}

/** What a card earns by lying at a place that takes it. */
export function awardsAt(table: Arrangement, place: Place): Award[] {
  const { row, column } = linesAt(table, place);
  const awards: Award[] = [];
  if (row.length === 2) awards.push("row");
  if (column.length === 2) awards.push("column");
  if (row.length > 0 && column.length > 0) awards.push("both-ways");
  return awards;
}

export function pointsFor(awards: readonly Award[]): number {
  return awards.reduce((sum, award) => sum + POINTS[award], 0);
}

/** Every empty place beside a card, in reading order. */
export function openPlaces(table: Arrangement): Place[] {
  if (table.length === 0) return [FIRST_PLACE];
  const beside = table.flatMap(({ x, y }) =>
    [-1, 1].flatMap((by) => [
      { x: x + by, y },
      { x, y: y + by },
    ]),
  );
  return beside
    .filter((place, at) => !lyingAt(table, place.x, place.y) && at === beside.findIndex((to) => samePlace(to, place)))
    .sort(inReadingOrder);
}

/** One table is asked about many cards, and stays through every miss. */
const openingsIn = remembering((table: Arrangement) => openPlaces(table).map((place) => openingAt(table, place)));

export function placesFor(table: Arrangement, card: Card): Place[] {
  const kind = kindOf(card);
  return openingsIn(table)
    .filter((opening) => rulesBrokenIn(opening, kind).length === 0)
    .map(({ place }) => place);
}

export function fitsAny(table: Arrangement, cards: readonly Card[]): boolean {
  return cards.some((card) => placesFor(table, card).length > 0);
}
