/** Adding and taking with tens and ones, swapping ten ones for a ten or a ten for ten ones where the sum needs it. */
import { type Caption, soItIs } from "./caption";
import type { Blocks, Cube } from "./drawings";
import type { Picture } from "./picture";
import { writtenSum } from "./written";

interface Move {
  readonly caption: Caption;
  readonly cubes: readonly Cube[];
  readonly swap?: Blocks["swap"];
}

const tensIn = (number: number): number => Math.floor(number / 10);

function rodsOf(count: number, first: number, tone: Cube["tone"]): Cube[] {
  return Array.from({ length: 10 * count }, (_, at) => ({
    rod: first + tensIn(at),
    place: at % 10,
    tone,
    taken: false,
  }));
}

function onesOf(count: number, first: number, tone: Cube["tone"]): Cube[] {
  return Array.from({ length: count }, (_, at) => ({ rod: null, place: first + at, tone, taken: false }));
}

/** Both numbers lie there from the start, with their ones apart. */
export function addingBlocks(left: number, right: number): Picture {
  const [tens, ones] = [tensIn(left) + tensIn(right), (left % 10) + (right % 10)];
  const laid = (secondOnesFrom: number): Cube[] => [
    ...rodsOf(tensIn(left), 0, "first"),
    ...onesOf(left % 10, 0, "first"),
    ...rodsOf(tensIn(right), tensIn(left), "second"),
    ...onesOf(right % 10, secondOnesFrom, "second"),
  ];
  const withOnes = laid(left % 10);
  const haveOnes = left % 10 > 0 && right % 10 > 0;
  const moves: Move[] = [{ caption: haveOnes ? { code: "joinOnes" } : { code: "countTens" }, cubes: withOnes }];
  if (ones >= 10) {
    const cubes = withOnes.map((cube) => (cube.rod === null && cube.place < 10 ? { ...cube, rod: tens } : cube));
    moves.push({ caption: { code: "swapOnes", count: ones }, cubes, swap: { rod: tens, into: "ten" } });
  }
  const told = { sum: writtenSum(left, "+", right), answer: left + right, question: { code: "whatNow" } } as const;
  const first = {
    caption: { code: "bothInBlocks", one: left, other: right },
    cubes: laid(10),
    counted: false,
  } as const;
  return pictureFrom(first, moves, { ...told, rods: tensIn(left + right) });
}

export function takingBlocks(left: number, right: number): Picture {
  const swaps = left % 10 < right % 10;
  // The ones leave room above them for the ten that will be broken up.
  const firstOne = swaps ? 10 : 0;
  const rodsKept = tensIn(left) - (swaps ? 1 : 0);
  const first = [...rodsOf(tensIn(left), 0, "first"), ...onesOf(left % 10, firstOne, "first")];
  const swapped = first.map((cube): Cube => (cube.rod === rodsKept ? { ...cube, rod: null, tone: "second" } : cube));
  const onesKept = firstOne + (left % 10) - (right % 10);
  const lessOnes = swapped.map((cube) => ({ ...cube, taken: cube.rod === null && cube.place >= onesKept }));
  const lessTens = lessOnes.map((cube) =>
    cube.rod === null ? cube : { ...cube, taken: cube.rod >= rodsKept - tensIn(right) },
  );
  const moves: Move[] = [];
  if (swaps) {
    moves.push({
      caption: { code: left % 10 === 0 ? "noOnes" : "tooFewOnes", needed: right % 10 },
      cubes: swapped,
      swap: { rod: rodsKept, into: "ones" },
    });
  }
  if (right % 10 > 0) moves.push({ caption: { code: "takeOnes", count: right % 10 }, cubes: lessOnes });
  if (right >= 10) {
    const caption: Caption =
      right % 10 > 0
        ? { code: "takeTensToo", count: tensIn(right) }
        : { code: "takeTens", all: right, count: tensIn(right) };
    moves.push({ caption, cubes: lessTens });
  }
  const told = { sum: writtenSum(left, "-", right), answer: left - right, question: { code: "whatIsLeft" } } as const;
  return pictureFrom({ caption: { code: "inBlocks", number: left }, cubes: first, counted: true }, moves, {
    ...told,
    rods: tensIn(left),
  });
}

/** The last move leaves the answer lying there, so it asks the question and does not count the blocks. */
function pictureFrom(
  first: Move & Pick<Blocks, "counted">,
  moves: readonly Move[],
  { sum, answer, question, rods }: { sum: string; answer: number; question: Caption; rods: number },
): Picture {
  const drawn = (cubes: readonly Cube[], more?: Partial<Blocks>): Blocks => ({
    kind: "blocks",
    rods,
    cubes,
    swap: null,
    counted: true,
    ...more,
  });
  return {
    steps: [
      { caption: first.caption, drawing: drawn(first.cubes, { counted: first.counted }) },
      ...moves.map(({ caption, cubes, swap = null }, at) =>
        at < moves.length - 1
          ? { caption, drawing: drawn(cubes, { swap }) }
          : { caption, followedBy: question, drawing: drawn(cubes, { swap, counted: false }) },
      ),
    ],
    end: { caption: soItIs(sum, answer), drawing: drawn((moves.at(-1) ?? first).cubes) },
  };
}
