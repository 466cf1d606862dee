/**
 * What a step of a picture says, as a code and its numbers. Each code is a message in the catalogue's `captions`, with
 * these blanks, and `lib/play/pictures` words it. A step's words must fit three lines of a small phone.
 */
import { type Value, written } from "./written";

export type Caption<Code extends keyof Blanks = keyof Blanks> = {
  [Each in Code]: { readonly code: Each } & Blanks[Each];
}[Code];

type Numbers<Name extends string> = Readonly<Record<Name, number>>;
/** A number or a sum, with true symbols: "−3", "0.25", "7 × 8". `3/4` is a fraction, which the screen stacks. */
type Written<Name extends string> = Readonly<Record<Name, string>>;
type None = unknown;

export interface Blanks {
  // Any sum
  readonly soItIs: Written<"sum" | "answer">;
  readonly notThat: Written<"said">;

  // Mistakes
  readonly smallerFromLarger: Numbers<"top" | "bottom">;
  readonly keptTheTen: None;
  readonly lostTheTen: Numbers<"one" | "other">;
  readonly droppedCarry: None;
  readonly countedTheStart: Numbers<"start">;
  readonly reversedTaking: Numbers<"left" | "right">;
  readonly reversedSharing: Numbers<"left" | "right">;
  readonly otherRows: Numbers<"said" | "made" | "columns" | "wanted">;
  readonly otherTotal: Numbers<"said" | "size" | "made" | "total">;
  readonly otherSign: Written<"said" | "did" | "sum">;
  readonly onlyLikePlaces: None;
  readonly addedBottoms: None;
  readonly otherSide: None;

  // Ten frames
  readonly bothInFrames: Numbers<"one" | "other">;
  readonly inFrames: Numbers<"number">;
  readonly together: None;
  readonly makeTen: Numbers<"start" | "moved">;
  readonly tenAnd: Numbers<"rest">;
  readonly addToOnes: Numbers<"added">;
  readonly takeCounters: Numbers<"taken">;
  readonly backToTen: Numbers<"taken">;
  readonly takeTheTen: None;
  readonly takeTheRest: Numbers<"all" | "first" | "rest">;

  // Number lines
  readonly startAt: Written<"start">;
  readonly firstJump: Numbers<"lands">;
  readonly allJumps: Numbers<"count">;
  readonly closeNumbers: Numbers<"smaller" | "larger">;
  readonly countUp: Numbers<"larger">;
  readonly addNegativeJump: Numbers<"size">;
  readonly takeNegativeJump: Numbers<"size">;
  readonly backToZero: Numbers<"size">;
  readonly onToZero: Numbers<"size">;
  readonly belowZero: Numbers<"all" | "first" | "rest">;
  readonly aboveZero: Numbers<"all" | "first">;
  readonly jumpBack: Numbers<"size">;
  readonly jumpOn: Numbers<"size">;

  // Tens and ones
  readonly inBlocks: Numbers<"number">;
  readonly bothInBlocks: Numbers<"one" | "other">;
  readonly joinOnes: None;
  readonly countTens: None;
  readonly swapOnes: Numbers<"count">;
  readonly noOnes: Numbers<"needed">;
  readonly tooFewOnes: Numbers<"needed">;
  readonly takeOnes: Numbers<"count">;
  readonly takeTens: Numbers<"all" | "count">;
  readonly takeTensToo: Numbers<"count">;
  readonly whatNow: None;
  readonly whatIsLeft: None;

  // Arrays
  readonly inRows: Numbers<"rows" | "columns">;
  readonly turnedRows: Numbers<"rows" | "columns">;
  readonly knownRows: Numbers<"rows" | "columns" | "made">;
  readonly firstRows: Numbers<"rows" | "columns" | "made">;
  readonly moreRows: Numbers<"rows" | "made">;
  readonly tenRows: Numbers<"made">;
  readonly oneTooMany: Numbers<"columns">;
  readonly howManyRows: Numbers<"columns" | "total">;
  readonly uncover: Numbers<"rows" | "columns" | "used" | "rest">;
  readonly uncoverRest: Numbers<"rows" | "rest">;

  // Areas
  readonly wall: Numbers<"width" | "height">;
  readonly splitSide: Written<"parts"> & Numbers<"number">;
  readonly splitBoth: Numbers<"width" | "height">;
  readonly partOfWall: Numbers<"width" | "height" | "area">;
  readonly addAreas: None;
  readonly howWide: Numbers<"total" | "height">;
  readonly splitTotal: Numbers<"total" | "height">;
  readonly partWidth: Numbers<"area" | "height" | "width">;
  readonly addWidths: None;

  // Sharing
  readonly shareBars: Numbers<"bars" | "people">;
  readonly cutBars: Numbers<"people">;
  readonly gather: None;
  readonly mixedShare: Written<"part"> & Numbers<"whole">;
  readonly simplest: Written<"sum" | "parts" | "answer">;

  // Worked steps
  readonly workOut: Written<"sum">;
  readonly undoProduct: Written<"size" | "total">;
  readonly noNumberFits: Written<"sum">;
  readonly everyNumberFits: Written<"sum">;
  readonly addNothing: None;
  readonly takeNothing: None;
  readonly takeAll: None;
  readonly emptyGroups: None;
  readonly noGroups: None;
  readonly oneGroup: Written<"size">;
  readonly shareNothing: None;
  readonly oneShare: None;
  readonly intoItself: Written<"number">;
  readonly addNegative: None;
  readonly takeNegative: None;
  readonly addEitherWay: None;
  readonly furtherBelow: None;
  readonly pastZero: None;
  readonly oneNegative: None;
  readonly twoNegatives: None;
  readonly rememberSign: None;
  readonly sameParts: Written<"bottom">;
  readonly addTops: None;
  readonly takeTops: None;
  readonly overOne: None;
  readonly topsAndBottoms: None;
  readonly turnOver: Written<"by" | "turned">;
  readonly howManyParts: Written<"part" | "whole">;
  readonly asFraction: None;
  readonly splitNumber: Written<"number">;
  readonly addPart: Written<"part">;
  readonly takePart: Written<"part">;
  readonly addLastPart: Written<"part">;
  readonly takeLastPart: Written<"part">;
  readonly multiply: Written<"part" | "by">;
  readonly addParts: None;
  readonly withoutZeros: None;
  readonly timesLarger: Written<"times">;
  readonly chunk: Written<"size" | "rest"> & Numbers<"groups">;
  readonly lastChunk: Written<"size" | "rest">;
  readonly addGroups: None;

  // The order of operations
  readonly whichFirst: None;
  readonly leftToRight: Written<"said">;
  readonly bracketsFirst: None;
  readonly timesFirst: None;
  readonly timesFirstInBrackets: None;
  readonly equalRank: None;
  readonly comesTo: Written<"sum" | "result">;
  readonly lastStep: Written<"sum">;
  readonly withBrackets: Written<"bracketed">;

  // Totals
  readonly targetBar: Numbers<"target">;
  readonly layFirst: Numbers<"number">;
  readonly layNext: Numbers<"number" | "reached">;
  readonly sticksOut: Numbers<"number" | "target">;
  readonly tooLongAlone: Numbers<"number" | "target">;
  readonly overAlone: Numbers<"number" | "over" | "target">;
  readonly takeBack: Numbers<"number">;
  readonly exactly: Written<"numbers"> & Numbers<"target">;
  readonly gap: Numbers<"reached" | "target">;
  readonly gapWithout: Numbers<"number" | "reached" | "target">;
  readonly gapFilled: Numbers<"reached" | "gap" | "target">;
  readonly tooMany: Numbers<"reached" | "gap" | "target" | "number" | "over">;

  // Fractions
  readonly sameShape: None;
  readonly otherShapes: None;
  readonly startStrips: None;
  readonly startSquares: None;
  readonly uncut: None;
  readonly shapeOnStrip: Numbers<"parts" | "shaded">;
  readonly writtenOnStrip: Written<"name"> & Numbers<"parts" | "shaded">;
  readonly tenths: Written<"name"> & Numbers<"tenths" | "squares">;
  readonly hundredths: Written<"name"> & Numbers<"squares">;
  readonly thousandths: Written<"name"> & Numbers<"thousandths" | "squares">;
  readonly cutSquares: Written<"name"> & Numbers<"parts" | "each" | "squares">;
  readonly covers: Written<"name"> & Numbers<"squares">;
  readonly overlayStrips: None;
  readonly overlaySquares: None;
  readonly bothAre: Written<"name">;
  readonly equivalent: Written<"one" | "other">;
  readonly sameSquares: Written<"one" | "other"> & Numbers<"squares">;
  readonly largerParts: Written<"more" | "less">;
  readonly moreShaded: Written<"more" | "less">;
  readonly moreSquares: Written<"more" | "less"> & Numbers<"many" | "few">;
}

export function soItIs(sum: string, answer: Value): Caption {
  return { code: "soItIs", sum, answer: written(answer) };
}
