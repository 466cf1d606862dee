import type { ReactNode } from "react";
import { MINUTE_DEFAULTS, minute } from "@/lib/games/adsumudi/minute/rules";
import { MOST_ANSWERS } from "@/lib/games/adsumudi/minute/sheet";
import type { MinuteMove, MinuteOptions, MinuteSetup, MinuteState } from "@/lib/games/adsumudi/minute/state";
import type { MinuteView } from "@/lib/games/adsumudi/minute/view";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import type { OptionsProps, TableBoard } from "@/lib/play/boards/table/board";
import { Result } from "@/lib/play/boards/table/result";
import { OwnMisses } from "@/lib/play/pictures/own-misses";
import { Announcer } from "@/lib/ui/announcer";
import { Choice } from "@/lib/ui/choice";
import { MONSTERS } from "../monsters";
import { minuteFeats } from "../table/feats";
import { StarChoice } from "../table/star-choice";
import { TimerChoice } from "../ways/timer-choice";
import { Guide } from "./guide";
import { Ready } from "./interludes";
import { OwnSheet } from "./own-sheet";
import type { MinuteProps } from "./props";
import { Revealed } from "./revealed";
import { Standings } from "./standings";
import { Watching } from "./watching";
import { takerWords } from "./words";

const WORDS = wordsOf("adsumudiMinute");
const SCORE_WORDS = wordsOf("minuteScores");
const CARD_WORDS = wordsOf("adsumudiCard");

export const minuteBoard: TableBoard<MinuteOptions, MinuteSetup, MinuteMove, MinuteState, MinuteView> = {
  game: minute,
  family: "adsumudi",
  get title() {
    return CARD_WORDS.game;
  },
  get mode() {
    return WORDS.mode;
  },
  defaults: {
    options: MINUTE_DEFAULTS,
    players: [{ computer: null }, { computer: null }],
  },
  presents: true,
  get refusals() {
    return { ...WORDS.refusals, "sheet-full": WORDS.sheetFull({ most: MOST_ANSWERS }) };
  },
  untimed: (options) => ({ ...options, seconds: null }),
  label: ({ round, rounds }) => WORDS.round({ round: round + 1, rounds }),
  monsters: MONSTERS,
  feats: minuteFeats,
  Board,
  OptionsForm,
  Guide,
};

function Board(props: MinuteProps): ReactNode {
  const { status } = props.view;
  return (
    <>
      <Stage key={status.over ? "over" : `${status.step} ${props.viewer}`} {...props} />
      <Announcer read>{news(props)}</Announcer>
    </>
  );
}

function Stage(props: MinuteProps): ReactNode {
  const { view, viewer, occupants } = props;
  const { phase, standings } = view.game;
  if (phase.name === "ready") return <Ready {...props} />;
  if (phase.name === "reveal") return <Revealed {...props} reveal={phase} />;
  if (phase.name === "over" || view.status.over) {
    const alone = occupants.length === 1 ? standings[0] : undefined;
    return (
      <Result {...props} title={alone && SCORE_WORDS.pointsInAll({ points: alone.points })} score={alone?.points}>
        {!alone && <Standings {...props} />}
        <OwnMisses occupants={props.occupants} />
      </Result>
    );
  }
  const writes = viewer !== "screen" && occupants[viewer]?.mine && view.status.toMove.includes(viewer);
  return writes ? <OwnSheet {...props} seat={viewer} writing={phase} /> : <Watching {...props} writing={phase} />;
}

function news({ view: { game }, occupants }: MinuteProps): string {
  const { phase, round } = game;
  switch (phase.name) {
    case "writing":
      return WORDS.news.task({
        round: round + 1,
        target: phase.card.target,
        numbers: listed(phase.card.numbers, "comma"),
      });
    case "collecting":
      return WORDS.news.pencilsDown;
    case "entering":
      return phase.turn === null ? "" : WORDS.news.nextToEnter({ name: occupants[phase.turn]?.name ?? "" });
    case "reveal":
      return takerWords(phase, occupants);
    case "over":
      return WORDS.news.over;
    case "ready":
      return "";
  }
}

function OptionsForm({ options, onChange }: OptionsProps<MinuteOptions>): ReactNode {
  return (
    <>
      <TimerChoice seconds={options.seconds} onChange={(seconds) => onChange({ ...options, seconds })} />
      <Choice
        legend={WORDS.length}
        options={([3, 5] as const).map((value) => ({ value, label: WORDS.rounds({ count: value }) }))}
        value={options.rounds}
        onChange={(rounds) => onChange({ ...options, rounds })}
      />
      <StarChoice stars={options.stars} onChange={(stars) => onChange({ ...options, stars })} />
    </>
  );
}
