/** Doubles: the players take turns to double a number, twice each. Each right answer scores one. */
import { z } from "zod";
import { type RulesDescriptor, tableMode } from "@/lib/games/descriptor";
import { accept, type Seat } from "@/lib/games/game";
import { between } from "@/lib/games/random";
import { atTable } from "@/lib/games/table/at-table";
import type { TableSetup } from "@/lib/games/table/rules";
import { playerSchema } from "@/lib/games/table/schema";

export interface Options {
  readonly largest: number;
}

export interface Setup extends TableSetup {
  readonly numbers: readonly number[];
}

export interface Move {
  readonly answer: number;
}

export interface State {
  readonly numbers: readonly number[];
  readonly turn: number;
  readonly scores: readonly number[];
}

export interface View {
  /** Null once the game is over. */
  readonly number: number | null;
  readonly scores: readonly number[];
}

const TURNS_EACH = 2;

const numberOf = ({ numbers, turn }: State): number => numbers[turn] ?? 0;
const seatOf = ({ turn, scores }: State): Seat => turn % scores.length;

export const doubles = atTable<Options, Setup, Move, State, View>({
  id: "doubles",
  rules: 1,
  seats: () => ({ least: 1, most: 2 }),
  deal: ({ largest }, players, random) => ({
    players,
    numbers: Array.from({ length: players.length * TURNS_EACH }, () => between(random, 1, largest)),
  }),
  start: ({ players, numbers }) => ({ numbers, turn: 0, scores: players.map(() => 0) }),
  move(state, seat, { answer }) {
    const scores = state.scores.map((score, each) => score + Number(each === seat && answer === 2 * numberOf(state)));
    return accept({ ...state, scores, turn: state.turn + 1 });
  },
  moveOn: (state) => accept({ ...state, turn: state.turn + 1 }),
  view: ({ numbers, turn, scores }) => ({ number: numbers[turn] ?? null, scores }),
  status(state) {
    const { numbers, turn, scores } = state;
    if (turn < numbers.length) return { over: false, toMove: [seatOf(state)], step: String(turn), deadline: null };
    return { over: true, scores, winners: [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)) };
  },
  attempts({ seat, at, move, before }) {
    const [number, answer, entered] = [`${numberOf(before)}`, `${2 * numberOf(before)}`, `${move.answer}`];
    const task = { kind: "step", left: number, operator: "+", right: number } as const;
    return [{ seat, at, task, entered, answer, right: entered === answer, helped: false, arithmetic: "player" }];
  },
  computer: ({ number }) => (number === null ? null : { move: { answer: 2 * number }, at: 0 }),
});

const number = z.int().min(1).max(50);

export const doublesRules = {
  modes: [
    tableMode({
      game: doubles,
      schemas: {
        options: z.object({ largest: number }),
        setup: z.object({ players: z.array(playerSchema).min(1).max(2), numbers: z.array(number).min(1).max(4) }),
        move: z.object({ answer: z.int().min(0).max(101) }),
      },
      points: ({ attempts }, seat) => attempts.filter((attempt) => attempt.seat === seat && attempt.right).length,
      runningScore: ({ scores }, seat) => scores[seat] ?? 0,
    }),
  ],
  bests: [{ name: "most", figure: "score", game: doubles.id }],
  practice: {
    schema: z.object({ game: z.literal("doubles"), largest: number }),
    fulfils: ({ record }) => record.game === doubles.id,
  },
} satisfies RulesDescriptor;
