import { type ReactNode, useRef, useState } from "react";
import { matchAndMix } from "@/lib/games/match-and-mix/rules";
import type { Move, Options, Setup, State, View } from "@/lib/games/match-and-mix/state";
import { wordsOf } from "@/lib/platform/language/words";
import { type BoardProps, isPlayedAlone, type TableBoard } from "@/lib/play/boards/table/board";
import { isYou, whoWon } from "@/lib/play/boards/table/names";
import { Result } from "@/lib/play/boards/table/result";
import { Scoreboard } from "@/lib/play/boards/table/scoreboard";
import type { Boards } from "@/lib/play/descriptor";
import { freshRandom } from "@/lib/play/device/chance";
import { learnerForDeal } from "@/lib/play/device/learner-for-deal";
import { describeCard } from "@/lib/play/pictures/card-drawing";
import { OwnMisses } from "@/lib/play/pictures/own-misses";
import { openTablePractice } from "@/lib/play/practice/table-practice";
import { Announcer } from "@/lib/ui/announcer";
import { classNames } from "@/lib/ui/class-names";
import { useSound } from "@/lib/ui/sound";
import { useLasted } from "@/lib/ui/use-lasted";
import { MatchAndMixFirstTurn } from "./first-turn";
import { Guide } from "./guide";
import { LAYOUT, SCORES_AT_SIDE } from "./layout";
import { feats, MONSTERS } from "./monsters";
import { followsPlayer, nextGame } from "./next-game";
import { OptionsForm } from "./options-form";
import { TableView } from "./table/table-view";
import { TurnPanel } from "./turn-panel";
import { useCurriculum } from "./use-curriculum";
import { lastTurnWords, missWords, promptWords } from "./words";

const WORDS = wordsOf("matchAndMixTurn");
const GAME = wordsOf("matchAndMixBox");
const OPTIONS = wordsOf("matchAndMixOptions");

/** Milliseconds for the last card and its points to be seen, before the result takes the table's place. */
const LAST_LOOK = 2_200;

export const matchAndMixBoard: TableBoard<Options, Setup, Move, State, View> = {
  game: matchAndMix,
  family: "match-and-mix",
  get title() {
    return GAME.name;
  },
  defaults: { options: { pack: "parts", rounds: 1 }, players: [{ computer: null }, { computer: 2 }] },
  get refusals() {
    return WORDS.refusals;
  },
  label: ({ round, rounds }) =>
    rounds === 1 ? OPTIONS.roundCount({ count: rounds }) : OPTIONS.round({ round: round + 1, rounds }),
  monsters: MONSTERS,
  feats,
  Board,
  OptionsForm,
  Guide,
  async deal(options, players) {
    const learner = followsPlayer(options, players) ? await learnerForDeal() : null;
    return nextGame({ options, players, learner, now: Date.now() }, freshRandom());
  },
};

export const BOARDS: Boards<"match-and-mix"> = {
  tables: [matchAndMixBoard],
  FirstTurn: MatchAndMixFirstTurn,
  practiceMode: matchAndMix.id,
  openPractice: (tracker, { pack, kinds }) =>
    openTablePractice(tracker, matchAndMixBoard, { pack, rounds: 1 } as Options, async (options, players) =>
      nextGame({ options, players, kinds, learner: await learnerForDeal(), now: Date.now() }, freshRandom()),
    ),
};

function Board(table: BoardProps<View, Move>): ReactNode {
  const { view, occupants, send, again } = table;
  const { game, status } = view;
  const names = occupants.map(({ name }) => name);
  const mine = !status.over && Boolean(occupants[game.turn]?.mine) && !view.players[game.turn]?.computer;
  const hand = mine ? game.hand : null;
  const shown = { ...game, hand };
  const fewSeats = occupants.length <= 3;
  const pile = useRef<HTMLDivElement>(null);
  const showsResult = useLasted(LAST_LOOK, status.over, { atFirst: true }) && status.over;

  // In a room, the next turn can arrive before the answer to the move that led to it.
  const step = status.over ? null : status.step;
  const [sending, setSending] = useState<{ step: string | null; move: Move } | null>(null);
  const sent = sending?.step === step ? sending.move : null;
  /** Says whether the move was taken. */
  async function move(chosen: Move): Promise<boolean> {
    if (sent) return false;
    const onItsWay = { step, move: chosen };
    setSending(onItsWay);
    const arrived = (): void => setSending((latest) => (latest === onItsWay ? null : latest));
    return (await send(game.turn, chosen).finally(arrived)) === null;
  }

  useSound("step", game.table.filter(({ awards }) => awards.length === 0).length);
  useSound("miss", hand?.misses.length ?? 0);

  const alone = isPlayedAlone(table);
  const name = names[game.turn] ?? "";
  const curriculum = useCurriculum();
  const miss = hand && missWords(game.table, hand, game.pack, curriculum);
  const card = hand && describeCard(hand.card);
  const news = [
    lastTurnWords(game, names, true),
    card && (isYou(name) ? WORDS.cardForYou({ card }) : WORDS.cardFor({ name, card })),
    promptWords(shown, name),
    status.over && whoWon(status.winners, names),
  ];

  return (
    <div className={classNames(LAYOUT, fewSeats && SCORES_AT_SIDE)}>
      <Scoreboard
        view={view}
        occupants={occupants}
        scores={game.scores}
        oneRow={!fewSeats}
        turn={status.over ? null : game.turn}
        notes={game.left.map((count) => (count === 0 ? WORDS.out : WORDS.left({ count })))}
        className={classNames("flex flex-wrap gap-1.5 [grid-area:scores]", fewSeats && "roomy:flex-col")}
      />
      {showsResult ? (
        <div className={classNames("col-span-full row-[2/-1] min-h-0 pb-1.5", fewSeats && "roomy:[grid-area:table]")}>
          <Result view={view} occupants={occupants} again={again}>
            <OwnMisses occupants={occupants} />
          </Result>
        </div>
      ) : (
        <>
          <TurnPanel
            view={shown}
            names={names}
            mine={mine}
            shared={occupants.filter((occupant) => occupant.mine).length > 1}
            offersPictures={alone}
            onHelp={alone && !table.withoutHints ? move : undefined}
            pile={pile}
            onMove={move}
          />
          <TableView
            view={shown}
            pile={pile}
            sent={sent?.type === "lay" ? sent : null}
            onLay={({ x, y }) => move({ type: "lay", x, y })}
          />
        </>
      )}
      <Announcer>{miss ?? news.filter(Boolean).join(" ")}</Announcer>
    </div>
  );
}
