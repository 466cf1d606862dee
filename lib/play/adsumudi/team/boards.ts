import { aroundTheWorld } from "@/lib/games/adsumudi/team/around-the-world";
import {
  type CollaborativeOptions,
  type CollaborativeSetup,
  collaborative,
} from "@/lib/games/adsumudi/team/collaborative";
import {
  type TeamMove,
  type TeamOptions,
  type TeamSetup,
  type TeamState,
  USUAL_CARDS,
} from "@/lib/games/adsumudi/team/state";
import type { TeamView } from "@/lib/games/adsumudi/team/view";
import { wordsOf } from "@/lib/platform/language/words";
import type { TableBoard } from "@/lib/play/boards/table/board";
import { MONSTERS } from "../monsters";
import { teamFeats } from "../table/feats";
import { AroundTheWorldGuide, CollaborativeGuide } from "./guides";
import { CollaborativeOptionsForm, TeamOptionsForm } from "./options-form";
import { TeamBoard } from "./team-board";

const WORDS = wordsOf("adsumudiTeam");
const CARD_WORDS = wordsOf("adsumudiCard");

type Mode<Options, Setup extends TeamSetup> = TableBoard<Options, Setup, TeamMove, TeamState, TeamView>;

const OPTIONS: TeamOptions = { cards: USUAL_CARDS, stars: [], wholeClass: false };
const PLAYERS = [{ computer: null }, { computer: null }];

function teamBoard<Options, Setup extends TeamSetup>(
  mode: keyof typeof WORDS.modes,
  own: Pick<Mode<Options, Setup>, "game" | "defaults" | "OptionsForm" | "Guide">,
): Mode<Options, Setup> {
  return {
    ...own,
    family: "adsumudi",
    get title() {
      return CARD_WORDS.game;
    },
    get mode() {
      return WORDS.modes[mode];
    },
    presents: true,
    hasArithmetic: true,
    get refusals() {
      return WORDS.refusals;
    },
    label: () => WORDS.modes[mode].name,
    monsters: MONSTERS,
    feats: teamFeats,
    Board: TeamBoard,
  };
}

export const collaborativeBoard: Mode<CollaborativeOptions, CollaborativeSetup> = teamBoard("collaborative", {
  game: collaborative,
  defaults: { options: { ...OPTIONS, level: "easy" }, players: PLAYERS },
  OptionsForm: CollaborativeOptionsForm,
  Guide: CollaborativeGuide,
});

export const aroundTheWorldBoard: Mode<TeamOptions, TeamSetup> = teamBoard("aroundTheWorld", {
  game: aroundTheWorld,
  defaults: { options: OPTIONS, players: PLAYERS },
  OptionsForm: TeamOptionsForm,
  Guide: AroundTheWorldGuide,
});
