import { type ReactNode, useEffect } from "react";
import { seeded } from "@/lib/games/random";
import {
  MODES,
  type SumtateMove,
  type SumtateOptions,
  type SumtateSetup,
  type SumtateState,
  type SumtateView,
} from "@/lib/games/sumtate/pieces";
import { sumtate } from "@/lib/games/sumtate/rules";
import { wordsOf } from "@/lib/platform/language/words";
import type { BoardProps, OptionsProps, TableBoard } from "@/lib/play/boards/table/board";
import type { Boards } from "@/lib/play/descriptor";
import { freshRandom } from "@/lib/play/device/chance";
import { learnerForDeal } from "@/lib/play/device/learner-for-deal";
import { openTablePractice } from "@/lib/play/practice/table-practice";
import { Announcer } from "@/lib/ui/announcer";
import { Choice } from "@/lib/ui/choice";
import { askCoach } from "./coach/ask";
import { Ending } from "./ending";
import { SumtateFirstTurn } from "./first-turn";
import { Guide } from "./guide";
import { feats, MONSTERS } from "./monsters";
import { nextBoard } from "./next-board";
import { Play } from "./play";
import { announcement, MODE_WORDS } from "./words";

const WORDS = wordsOf("sumtatePlay");
const GAME = wordsOf("sumtateBox");

function Board(props: BoardProps<SumtateView, SumtateMove>): ReactNode {
  const { game, status } = props.view;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each game has a new board, and one study serves all of it
  useEffect(() => void askCoach("study", game), []);
  return (
    <>
      {status.over ? <Ending {...props} /> : <Play {...props} step={status.step} />}
      <Announcer>{announcement(props.view, props.occupants)}</Announcer>
    </>
  );
}

function OptionsForm({ options, inRoom, onChange }: OptionsProps<SumtateOptions>): ReactNode {
  // The other two are for one player.
  if (inRoom) return <p className="text-sm">{MODE_WORDS.classic.aim}</p>;
  return (
    <div className="flex flex-col gap-2">
      <Choice
        legend={WORDS.whichGame}
        options={MODES.map((mode) => ({ value: mode, label: MODE_WORDS[mode].name }))}
        value={options.mode}
        onChange={(mode) => onChange({ mode })}
      />
      <p className="text-sm">{MODE_WORDS[options.mode].aim}</p>
    </div>
  );
}

export const sumtateBoard: TableBoard<SumtateOptions, SumtateSetup, SumtateMove, SumtateState, SumtateView> = {
  game: sumtate,
  family: "sumtate",
  get title() {
    return GAME.name;
  },
  defaults: { options: { mode: "classic" }, players: [{ computer: null }] },
  get refusals() {
    return WORDS.refusals;
  },
  label: ({ mode }) => MODE_WORDS[mode].name,
  monsters: MONSTERS,
  feats,
  Board,
  OptionsForm,
  Guide,
  async deal(options, players) {
    const learner = options.mode === "gentle" ? await learnerForDeal() : null;
    return nextBoard({ options, players, learner, now: Date.now() }, freshRandom());
  },
  think: async ({ view, strength, seed }) =>
    strength === 3 ? askCoach("move", { view, seed }) : sumtate.computer(view, strength, seeded(seed)),
};

export const BOARDS: Boards<"sumtate"> = {
  tables: [sumtateBoard],
  FirstTurn: SumtateFirstTurn,
  practiceMode: sumtate.id,
  openPractice: (tracker, { mode, pairs }) =>
    openTablePractice(tracker, sumtateBoard, { mode }, async (options, players) =>
      nextBoard({ options, players, pairs, learner: await learnerForDeal(), now: Date.now() }, freshRandom()),
    ),
};
