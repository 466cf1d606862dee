import { RACE_DEFAULTS, race } from "@/lib/games/adsumudi/race/rules";
import type { RaceMove, RaceOptions, RaceSetup, RaceState, RaceView } from "@/lib/games/adsumudi/race/state";
import { wordsOf } from "@/lib/platform/language/words";
import type { TableBoard } from "@/lib/play/boards/table/board";
import { MONSTERS } from "../monsters";
import { raceFeats } from "../table/feats";
import { RaceGuide } from "./guide";
import { RaceOptionsForm } from "./options-form";
import { RaceTable } from "./race-table";

const WORDS = wordsOf("adsumudiRace");
const CARD_WORDS = wordsOf("adsumudiCard");

export const raceBoard: TableBoard<RaceOptions, RaceSetup, RaceMove, RaceState, RaceView> = {
  game: race,
  family: "adsumudi",
  get title() {
    return CARD_WORDS.game;
  },
  get mode() {
    return WORDS.mode;
  },
  defaults: {
    options: RACE_DEFAULTS,
    players: [
      { computer: null, level: "easy" },
      { computer: 1, level: "easy" },
    ],
  },
  hasLevels: true,
  presents: true,
  hasArithmetic: true,
  untimed: (options) => ({ ...options, stepSeconds: null }),
  get refusals() {
    return WORDS.refusals;
  },
  label: ({ goal }) => WORDS.raceTo({ goal }),
  monsters: MONSTERS,
  feats: raceFeats,
  Board: RaceTable,
  OptionsForm: RaceOptionsForm,
  Guide: RaceGuide,
};
