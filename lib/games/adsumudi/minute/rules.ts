/** Minute to Win It: everyone lists answers to one card, and the longest answers, and most of them, take it. */

import { type Applied, accept, refuse, type Seat, type Status } from "@/lib/games/game";
import { atTable } from "@/lib/games/table/at-table";
import type { Around, TableRules } from "@/lib/games/table/rules";
import { readEquation } from "@/lib/math/read";
import { dealPile } from "../table/pile";
import { attempts, skippedTurn } from "./attempts";
import { computer } from "./computer";
import { MOST_ANSWERS, markSheet, pointsOf } from "./sheet";
import {
  byScore,
  cardOf,
  type MinuteMove,
  type MinuteOptions,
  type MinuteSetup,
  type MinuteState,
  MOST_SEATS,
  peopleAreDone,
  peopleOf,
  type Score,
  type Sheet,
} from "./state";
import { type MinuteView, view } from "./view";

export const MINUTE_DEFAULTS: MinuteOptions = { rounds: 3, seconds: 60, stars: [], entry: "in-turn" };

const BLANK: Sheet = { answers: [], handedIn: false, takenBack: [] };
const NO_SCORE: Score = { cards: 0, points: 0 };

/** Milliseconds between cards at a table of computers, which has nobody to move it on. */
const BREATHER = 10_000;

/** Milliseconds: enough for a slow network to tell a screen that writing has ended, and to bring its sheet back. */
const GRACE = 8000;

const book: TableRules<MinuteOptions, MinuteSetup, MinuteMove, MinuteState, MinuteView> = {
  id: "adsumudi-minute",
  rules: 1,
  seats: ({ entry }) => ({ least: 1, most: MOST_SEATS[entry] }),
  deal: ({ rounds, seconds, stars, entry, wholeClass }, players, random) => ({
    ...(wholeClass && { wholeClass }),
    players,
    pile: dealPile(stars, rounds, random),
    seconds,
    // One person has nobody to hide their answers from, and so needs no paper.
    entry: players.filter((player) => player.computer === null).length > 1 ? entry : "at-once",
    // A game that is set up for paper is at one device, which has no network to give up on.
    grace: entry === "in-turn" ? null : GRACE,
  }),
  start: (setup) => ({
    setup,
    players: setup.players.map((player) => ({ ...player, away: false })),
    round: 0,
    phase: { name: "ready" },
    since: 0,
    sheets: setup.players.map(() => BLANK),
    scores: setup.players.map(() => NO_SCORE),
  }),
  move,
  // A tap that comes just after time is up must not cut the grace short.
  moveOn: (state, { now }) =>
    accept(state.phase.name === "collecting" && state.setup.grace ? state : moveOn(state, now)),
  timeout: (state, { now }) => moveOn(state, now),
  join(state, { players }) {
    if (players.length > MOST_SEATS[state.setup.entry]) return refuse("table-full");
    return accept({ ...state, players, sheets: [...state.sheets, BLANK], scores: [...state.scores, NO_SCORE] });
  },
  reseat: (state, { players, now }) => advanceIfReady({ ...state, players }, now),
  view,
  status,
  attempts,
  attemptsCutShort: skippedTurn,
  workingOn: ({ round }, seat) => `${seat} ${round}`,
  computer,
};

export const minute = atTable(book);

function move(state: MinuteState, seat: Seat, move: MinuteMove, { now }: Around): Applied<MinuteState> {
  const { answers, takenBack } = state.sheets[seat] ?? BLANK;
  const withSheet = (sheet: Sheet): Applied<MinuteState> =>
    accept(advanceIfReady({ ...state, sheets: state.sheets.with(seat, sheet) }, now));

  if (move.type === "take-back") {
    const line = answers.lastIndexOf(move.text);
    if (line < 0) return refuse("not-on-sheet");
    const keys = markSheet(cardOf(state), [move.text]).flatMap(({ mark }) =>
      mark.kind === "right" ? [mark.equation] : [],
    );
    return withSheet({
      answers: answers.toSpliced(line, 1),
      handedIn: false,
      takenBack: [...new Set([...takenBack, ...keys])],
    });
  }
  const added = move.type === "write" ? [move.text] : move.answers;
  if (!added.every((text) => readEquation(text).ok)) return refuse("unreadable");
  if (answers.length + added.length > MOST_ANSWERS) return refuse("sheet-full");
  return withSheet({ answers: [...answers, ...added], handedIn: move.type === "hand-in", takenBack });
}

/** Time is up, or whoever runs the game says so. */
function moveOn(state: MinuteState, now: number): MinuteState {
  const { phase, setup, round } = state;
  switch (phase.name) {
    case "ready":
      return turnCard(state, 0, now);
    case "writing":
      if (setup.entry === "in-turn") return passOn(state, -1, now);
      if (setup.grace === undefined) return reveal(state, now);
      return advanceIfReady({ ...state, phase: { name: "collecting" }, since: now }, now);
    case "collecting":
      return reveal(state, now);
    case "entering":
      return phase.turn === null ? reveal(state, now) : passOn(state, phase.turn, now);
    default:
      return round + 1 < setup.pile.length ? turnCard(state, round + 1, now) : { ...state, phase: { name: "over" } };
  }
}

function turnCard(state: MinuteState, round: number, now: number): MinuteState {
  return { ...state, round, phase: { name: "writing" }, since: now, sheets: state.sheets.map(() => BLANK) };
}

/** The device goes once round the table, past anyone who is away. */
function passOn(state: MinuteState, from: Seat, now: number): MinuteState {
  const turn = peopleOf(state).find((seat) => seat > from && canEnter(state, seat)) ?? null;
  return advanceIfReady({ ...state, phase: { name: "entering", turn }, since: now }, now);
}

function canEnter({ players, sheets }: MinuteState, seat: Seat): boolean {
  return players[seat]?.computer === null && !players[seat].away && !sheets[seat]?.handedIn;
}

/** Goes on, if there is nobody left to wait for. */
function advanceIfReady(state: MinuteState, now: number): MinuteState {
  const { phase, players, sheets } = state;
  if (phase.name === "collecting") {
    return peopleOf(state).some((seat) => canEnter(state, seat)) ? state : reveal(state, now);
  }
  if (state.setup.wholeClass || (phase.name !== "writing" && phase.name !== "entering")) return state;
  if (phase.name === "entering" && phase.turn !== null && !canEnter(state, phase.turn)) {
    return passOn(state, phase.turn, now);
  }
  const computersAreDone = players.every(({ computer }, seat) => computer === null || sheets[seat]?.handedIn);
  return computersAreDone && (peopleOf(state).length === 0 || peopleAreDone(state)) ? reveal(state, now) : state;
}

/** Everyone tied for the top score gets a card, unless that score is zero. */
function reveal(state: MinuteState, now: number): MinuteState {
  const points = state.sheets.map(({ answers }) => pointsOf(markSheet(cardOf(state), answers)));
  const top = Math.max(1, ...points);
  const takers = [...points.keys()].filter((seat) => points[seat] === top);
  const scores = state.scores.map((score, seat) => ({
    cards: score.cards + (takers.includes(seat) ? 1 : 0),
    points: score.points + (points[seat] ?? 0),
  }));
  return { ...state, phase: { name: "reveal", takers }, since: now, scores };
}

function status(state: MinuteState): Status {
  const { phase, scores, setup, round, since, players, sheets } = state;
  if (phase.name === "over") {
    // Most cards wins. Ties go to total points, and then are shared.
    const winners = scores.flatMap((score, seat) =>
      scores.every((other) => byScore(score, other) <= 0) ? [seat] : [],
    );
    return { over: true, scores: scores.map(({ cards }) => cards), winners };
  }

  if (phase.name === "collecting") {
    const toMove = peopleOf(state).filter((seat) => !sheets[seat]?.handedIn);
    // The step does not change, so that an answer which was sent in time still lands.
    // Not translated: a step's id.
    return { over: false, step: `${round} writing`, toMove, deadline: setup.grace ? since + setup.grace : null };
  }

  const step = `${round} ${phase.name}`;
  if (phase.name === "ready" || phase.name === "reveal") {
    return { over: false, step, toMove: [], deadline: peopleOf(state).length === 0 ? since + BREATHER : null };
  }
  const turn = phase.name === "entering" ? phase.turn : null;
  const toMove = [...sheets.keys()].filter(
    (seat) => !sheets[seat]?.handedIn && (setup.entry === "at-once" || seat === turn || players[seat]?.computer),
  );
  if (phase.name === "entering") return { over: false, step: `${step} ${turn}`, toMove, deadline: null };
  return { over: false, step, toMove, deadline: setup.seconds === null ? null : since + setup.seconds * 1000 };
}
