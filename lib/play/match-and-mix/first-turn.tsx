import { type ReactNode, useRef } from "react";
import type { Card } from "@/lib/games/fraction-card";
import { PACKS } from "@/lib/games/fraction-packs";
import { FIRST_PLACE } from "@/lib/games/match-and-mix/arrangement";
import { matchAndMix, PILE_FOR_TWO } from "@/lib/games/match-and-mix/rules";
import type { Move, Setup } from "@/lib/games/match-and-mix/state";
import { wordsOf } from "@/lib/platform/language/words";
import { type FirstTurnProps, GuidedTurn, type Lead } from "@/lib/play/boards/first-turn/guided-turn";
import { useLessonTable } from "@/lib/play/boards/first-turn/use-lesson-table";
import { LAYOUT } from "./layout";
import { TableView } from "./table/table-view";
import { TurnPanel } from "./turn-panel";

const WORDS = wordsOf("matchAndMixGuide");
const GAME = wordsOf("matchAndMixBox");

const [LAID, MATCHES, MIXES]: readonly [Card, Card, Card] = ["circle:1/3", "bar:1/3", "square:1/2"];
const OTHERS = PACKS.parts.filter((card) => card !== LAID && card !== MATCHES && card !== MIXES);

/** The two piles take turns, so the second card is at the top of the second pile. */
const SETUP: Setup = {
  pack: "parts",
  players: [{ computer: null }, { computer: null }],
  deals: [[LAID, MIXES, ...OTHERS].toSpliced(PILE_FOR_TWO, 0, MATCHES)],
};
const OPENING: readonly Move[] = [{ type: "lay", ...FIRST_PLACE }];

export function MatchAndMixFirstTurn({ onDone }: FirstTurnProps): ReactNode {
  const { view, occupants, send } = useLessonTable(matchAndMix, SETUP, OPENING);
  const pile = useRef<HTMLDivElement>(null);
  const move = (made: Move): void => void send(view.game.turn, made);
  const leads: readonly Lead[] = [
    { button: '[data-open-place="1,0"]', words: WORDS.firstTurn.match },
    { button: '[data-open-place="1,1"]', words: WORDS.firstTurn.mix },
  ];
  return (
    <GuidedTurn
      game="match-and-mix"
      title={GAME.name}
      occasion={{ firstOf: matchAndMix.id }}
      leads={leads}
      lesson={WORDS.firstTurn.lesson}
      onDone={onDone}
    >
      <div className={LAYOUT}>
        <TurnPanel
          view={view.game}
          names={occupants.map(({ name }) => name)}
          mine
          shared={false}
          pile={pile}
          onMove={move}
        />
        <TableView view={view.game} pile={pile} sent={null} onLay={({ x, y }) => move({ type: "lay", x, y })} />
      </div>
    </GuidedTurn>
  );
}
