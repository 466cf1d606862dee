"use client";

import { withWords } from "@/lib/platform/language/words";
import type { Boards } from "@/lib/play/descriptor";
import type { Feat } from "@/lib/play/monsters/feats";

export async function load(): Promise<Boards<"adsumudi">> {
  return (await withWords(import("./boards"))).BOARDS;
}

export async function storedFeats(): Promise<Feat[]> {
  return (await withWords(import("./solo/stored-feats"))).loadFeats();
}
