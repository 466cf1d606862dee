import { BOARDS } from "@/lib/play/all-boards";
import { findBoard } from "@/lib/play/boards/table/find-board";

/** The options that a mode's board starts with. */
export const usualOptions = (mode: string) => findBoard(BOARDS, mode).defaults.options;
