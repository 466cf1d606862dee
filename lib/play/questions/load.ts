"use client";

import { withWords } from "@/lib/platform/language/words";
import type { Boards } from "@/lib/play/descriptor";

/** A room loads every game's boards, and has no use for this one's, so its screen waits for a practice. */
export async function load(): Promise<Boards<"questions">> {
  return {
    tables: [],
    practiceMode: "questions",
    openPractice: async (tracker, practice) =>
      practice.items
        ? (await withWords(import("./check/practice"))).openCheck(tracker, practice.items)
        : (await withWords(import("./practice"))).openPractice(tracker, practice),
  };
}
