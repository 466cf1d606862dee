import { type ReactNode, useState } from "react";
import { solo } from "@/lib/games/adsumudi/solo/rules";
import { wordsOf } from "@/lib/platform/language/words";
import type { CardScript } from "@/lib/play/boards/first-turn/card-script";
import type { FirstTurnProps } from "@/lib/play/boards/first-turn/guided-turn";
import { CardTurn } from "./card-turn";

const WORDS = wordsOf("adsumudiFirstTurn");
const CARD_WORDS = wordsOf("adsumudiCard");

function firstScript(): CardScript {
  return {
    card: { numbers: [5, 3, 12, 9, 2], target: 8 },
    level: "easy",
    joins: [{ sum: [5, "+", 3], say: [WORDS.tapFive, WORDS.tapPlus, WORDS.tapThree] }],
    so: WORDS.fed,
  };
}

export function AdsumudiFirstTurn({ onDone }: FirstTurnProps): ReactNode {
  const [script] = useState(firstScript);
  return <CardTurn script={script} title={CARD_WORDS.game} occasion={{ firstOf: solo.id }} onDone={onDone} />;
}
