import { mode, type RulesDescriptor, tableMode } from "../descriptor";
import { dailyCard, levelsSolved } from "./daily";
import { MINUTE_DEFAULTS, minute } from "./minute/rules";
import { minuteSchemas } from "./minute/schema";
import { numbersUsed } from "./points";
import { cardPractice } from "./practice/rules";
import { RACE_DEFAULTS, race, timedAs } from "./race/rules";
import { raceSchemas } from "./race/schema";
import { withOwnClockOnly } from "./race/view";
import { solo, soloRules1 } from "./solo/rules";
import { soloSchemas } from "./solo/schema";
import { aroundTheWorld } from "./team/around-the-world";
import { collaborative } from "./team/collaborative";
import { aroundTheWorldSchemas, collaborativeSchemas } from "./team/schema";
import type { TeamView } from "./team/view";
import { waysTaken } from "./ways-taken";

const teamScore = ({ wholeClass, total, cardsDone }: TeamView): number => (wholeClass ? total : cardsDone);

export const adsumudiRules = {
  daily: dailyCard,
  waysTaken,
  bests: [
    { name: "unaided", figure: "count", game: solo.id, leastPoints: 1 },
    { name: "numbers", figure: "points", game: solo.id },
    { name: "races", figure: "count", game: race.id, won: true },
  ],
  modes: [
    ...[soloRules1, solo].map((game) =>
      mode({
        game,
        schemas: soloSchemas,
        inRuns: true,
        followsPlayer: true,
        // A player may have read the solutions of a card that they brought.
        points: (derived, seat) => (derived.record.setup.deck === "chosen" ? 0 : numbersUsed(derived, seat)),
      }),
    ),
    tableMode({
      game: race,
      schemas: raceSchemas,
      runningScore: ({ racers }, seat) => racers[seat]?.score ?? 0,
      points: numbersUsed,
      timedAs,
      withOwnClockOnly,
      inRoom: ({ inClass }) => ({ privateLevels: inClass }),
      contest: { options: RACE_DEFAULTS, player: { level: "medium" } },
    }),
    tableMode({
      game: collaborative,
      schemas: collaborativeSchemas,
      runningScore: teamScore,
      wholeClass: true,
      points: numbersUsed,
      inRoom: ({ wholeClass }) => ({ wholeClass }),
    }),
    tableMode({
      game: aroundTheWorld,
      schemas: aroundTheWorldSchemas,
      runningScore: teamScore,
      dailyScore: levelsSolved,
      wholeClass: true,
      points: numbersUsed,
      inRoom: ({ wholeClass }) => ({ wholeClass }),
    }),
    tableMode({
      game: minute,
      schemas: minuteSchemas,
      runningScore: ({ standings }, seat) => standings.find((one) => one.seat === seat)?.cards ?? 0,
      wholeClass: true,
      points: numbersUsed,
      inRoom: ({ wholeClass }) => ({ entry: "at-once" as const, wholeClass }),
      contest: { options: MINUTE_DEFAULTS },
    }),
  ],
  practice: cardPractice,
} satisfies RulesDescriptor;
