import type { AnyTableBoard } from "../../table/board";
import { raceBoard } from "../race/board";

export const MODES: readonly [AnyTableBoard, ...AnyTableBoard[]] = [
  // In the order in which they are offered.
  raceBoard,
];
