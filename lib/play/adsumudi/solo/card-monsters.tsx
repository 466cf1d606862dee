import type { ReactNode } from "react";
import type { SoloState } from "@/lib/games/adsumudi/solo/rules";
import { playingId } from "@/lib/play/device/playing";
import { NewMonsters } from "@/lib/play/monsters/new-monsters";
import { featsOfCard, MONSTERS } from "../monsters";

/** The monsters that a solo card brings. */
export function CardMonsters({ state }: { readonly state: SoloState }): ReactNode {
  return <NewMonsters playerId={playingId()} monsters={MONSTERS} feats={featsOfCard(state)} />;
}
