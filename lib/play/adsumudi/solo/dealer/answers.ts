import type { Card } from "@/lib/games/adsumudi/card";
import { nextHint } from "@/lib/games/adsumudi/hints";
import type { PracticeCard } from "@/lib/games/adsumudi/practice/deal";
import type { CardPractice } from "@/lib/games/adsumudi/practice/schema";
import type { SoloSetup } from "@/lib/games/adsumudi/solo/rules";
import { listAhead } from "@/lib/games/adsumudi/solver/forms";
import type { Level } from "@/lib/games/level";
import { freshRandom } from "@/lib/play/device/chance";
import { cardAtSkill } from "./by-skill";
import type { Player } from "./next-card";

interface PracticeRequest {
  readonly practice: CardPractice;
  readonly level: Level;
  readonly recent: readonly Card[];
}

/** A first card needs neither of these. */
const forFacts = (): Promise<typeof import("./next-card")> => import("./next-card");
const forPractice = (): Promise<typeof import("@/lib/games/adsumudi/practice/next-card")> =>
  import("@/lib/games/adsumudi/practice/next-card");

export const ANSWERS = {
  /** Lists the solver's forms ahead of the first hint. */
  prepare: (_: null): void => listAhead(),
  async card(player: Player): Promise<SoloSetup> {
    // Without HTTPS no service worker keeps the script, and the network may have gone.
    const following = player.learner && (await forFacts().catch(() => null));
    return following ? following.nextCard(player, freshRandom()) : cardAtSkill(player, freshRandom());
  },
  practice: async ({ practice, level, recent }: PracticeRequest): Promise<PracticeCard> =>
    (await forPractice()).dealPractice(practice, level, recent, freshRandom(), "screen"),
  hint: nextHint,
} as const;
