"use client";

import { withWords } from "@/lib/platform/language/words";
import type { Boards } from "@/lib/play/descriptor";

export async function load(): Promise<Boards<"sumtate">> {
  return (await withWords(import("./board"))).BOARDS;
}
