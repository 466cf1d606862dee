import type { Feat } from "@/lib/play/monsters/feats";
import { featsOfCard } from "../monsters";
import { loadCards } from "./endless";

/** What the solo cards on this device have earned. */
export async function loadFeats(): Promise<Feat[]> {
  return (await loadCards()).flatMap(({ state }) => featsOfCard(state));
}
