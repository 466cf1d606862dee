import type { Game, GameEvent, GameRecord, Seat } from "@/lib/games/game";
import type { Level } from "@/lib/games/level";
import { between, type Random } from "@/lib/games/random";
import type { Derived } from "@/lib/games/record";
import type { FractionPack } from "@/lib/games/tasks";
import { learnAll } from "@/lib/learning/model/answers";
import { answersAmong } from "@/lib/learning/model/answers-among";
import type { Learner } from "@/lib/learning/model/model";
import type { SimulatedPupil } from "./pupil";

/** A game that has been played, but not yet given an id or a time. */
export type SimulatedRecord = Omit<GameRecord, "id" | "startedAt">;

interface SimulatedGame<Move, State> {
  /** Throws if the rules refuse it, which is a fault in the simulation. */
  move(move: Move, seat?: Seat): void;
  state(): State;
  played(): SimulatedRecord;
}

/** Milliseconds over a move. */
const THINKING = { least: 3_000, most: 14_000 };

export function sitDown<Setup, Move, State>(
  game: Game<Setup, Move, State, unknown>,
  setup: Setup,
  random: Random,
): SimulatedGame<Move, State> {
  let state = game.start(setup);
  const events: GameEvent<Move>[] = [];
  return {
    move(move, seat = 0) {
      const status = game.status(state);
      const at = (events.at(-1)?.at ?? 0) + between(random, THINKING.least, THINKING.most);
      const step = status.over ? undefined : status.step;
      const event = { kind: "move", seat, move, step, id: `${events.length}`, at } as const;
      const applied = game.apply(state, event);
      if (!applied.ok) throw new Error(`${game.id} refused ${JSON.stringify(move)}: ${applied.code}.`);
      state = applied.state;
      events.push(event);
    },
    state: () => state,
    played: () => ({ game: game.id, rules: game.rules, setup, events }),
  };
}

/** Left out, a game is played to its end, and dealt as for anyone. */
export interface PlayContext {
  readonly turns?: number;
  readonly learner?: Learner | null;
  readonly now?: number;
}

export interface SimulatedTerm {
  readonly level: Level;
  readonly random: Random;
  /** What their play so far shows that they know, and the moment at which the next game begins. */
  soFar(): { readonly learner: Learner; readonly now: number };
}

export interface SimulatedWeek {
  readonly pupil: SimulatedPupil;
  /** The fractions that they have come to. */
  readonly pack: FractionPack;
  /** The dashboard opens on the last week, so it is given the most play. */
  readonly isLast: boolean;
}

/** A week's lessons, each with its games still to be played. Lessons at the same index, of any game, share a day. */
export type Lessons = readonly (readonly (() => SimulatedRecord)[])[];

export function times(count: number, play: () => SimulatedRecord): (() => SimulatedRecord)[] {
  return Array.from({ length: count }, () => play);
}

/** The learner after the first seat's part in a game. */
export function learnerAfter(learner: Learner, { record, attempts }: Pick<Derived, "record" | "attempts">): Learner {
  const own = attempts.filter(({ seat }) => seat === 0);
  return learnAll(learner, answersAmong(own, record.startedAt));
}
