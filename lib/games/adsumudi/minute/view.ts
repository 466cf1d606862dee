import type { Seat, Viewer } from "@/lib/games/game";
import { remembering } from "@/lib/games/remembering";
import type { PileCard } from "../table/pile";
import { type Line, markSheet, pointsOf } from "./sheet";
import {
  byScore,
  cardOf,
  type Entry,
  type MinuteState,
  MOST_SEATS,
  peopleAreDone,
  peopleOf,
  type Score,
} from "./state";
import { type Missed, type Way, waysFound, waysMissed } from "./ways";

/** Limits on what a view lists, so that a view of sixty players is hardly longer than a view of eight. */
const MOST_WAYS = 24;
const MOST_FORMS = 3;
const LEADING_PLACES = 3;

export interface Standing extends Score {
  readonly seat: Seat;
}

export interface MarkedSheet {
  readonly seat: Seat;
  readonly lines: readonly Line[];
  readonly points: number;
}

/** One equation that was found: by how many, and not by whom. */
export interface ShownWay extends Omit<Way, "finders"> {
  readonly count: number;
}

export interface Writing {
  readonly name: "writing" | "collecting" | "entering";
  readonly card: PileCard;
  /** Whose turn it is to copy from paper. */
  readonly turn: Seat | null;
  /** How many have entered an answer or handed in. */
  readonly answered: number;
  /** Only computers are left to hand in. */
  readonly hurry: boolean;
  /** The viewer's own. Answers that are copied from paper are not marked yet, since it is too late to mend them. */
  readonly sheet: readonly (Line | { readonly text: string; readonly mark: null })[];
}

export interface Reveal {
  readonly name: "reveal";
  readonly card: PileCard;
  readonly takers: readonly Seat[];
  readonly topPoints: number;
  /** Everyone's at an open table, and otherwise the viewer's own. */
  readonly sheets: readonly MarkedSheet[];
  /** The longest first. `wayCount` includes any that there was no room for. */
  readonly ways: readonly ShownWay[];
  readonly wayCount: number;
  readonly missed: readonly Missed[];
}

export interface MinuteView {
  readonly entry: Entry;
  readonly seconds: number | null;
  /** Counted from 0. */
  readonly round: number;
  readonly rounds: number;
  /** The play time at which the phase began. */
  readonly since: number;
  /** Whether sheets and scores are for all to see, as they are round one table. In a class they are not. */
  readonly open: boolean;
  /** Everyone at an open table, by seat. Otherwise the leaders, best first, and the viewer. */
  readonly standings: readonly Standing[];
  readonly phase: { readonly name: "ready" } | Writing | Reveal | { readonly name: "over" };
}

export function view(state: MinuteState, viewer: Viewer): MinuteView {
  const { setup, round, since } = state;
  const { open } = commonTo(state);
  const { bySeat, ranked, leaders } = standingsOf(state.scores);
  return {
    entry: setup.entry,
    seconds: setup.seconds,
    round,
    rounds: setup.pile.length,
    since,
    open,
    standings: open ? bySeat : ranked.filter(({ seat }) => leaders.has(seat) || seat === viewer),
    phase: phaseSeen(state, viewer),
  };
}

const commonTo = remembering((state: MinuteState) => {
  const { setup, scores, sheets } = state;
  const alone = !setup.wholeClass && peopleOf(state).length <= 1 && scores.length <= MOST_SEATS["in-turn"];
  return {
    open: setup.entry === "in-turn" || alone,
    answered: sheets.filter(({ answers, handedIn }) => handedIn || answers.length > 0).length,
    hurry: peopleAreDone(state),
  };
});

const standingsOf = remembering((scores: readonly Score[]) => {
  const bySeat = scores.map((score, seat): Standing => ({ seat, ...score }));
  const ranked = bySeat.toSorted(byScore);
  return { bySeat, ranked, leaders: leadersAmong(ranked) };
});

/** A leader has scored, and is in one of the first places of the top half. */
function leadersAmong(ranked: readonly Standing[]): Set<Seat> {
  const lowest = ranked[Math.min(LEADING_PLACES, Math.max(1, Math.floor(ranked.length / 2))) - 1];
  const [first, last] = [ranked[0], ranked.at(-1)];
  if (!first || !last || !lowest) return new Set();
  const leads = (one: Standing): boolean =>
    one.points > 0 && byScore(one, lowest) <= 0 && (byScore(one, last) < 0 || byScore(one, first) === 0);
  return new Set(ranked.filter(leads).map(({ seat }) => seat));
}

function phaseSeen(state: MinuteState, viewer: Viewer): MinuteView["phase"] {
  const { phase, sheets, setup } = state;
  if (phase.name === "ready" || phase.name === "over") return phase;
  const { open, answered, hurry } = commonTo(state);
  const card = cardOf(state);
  const marked = (seat: Seat): MarkedSheet => {
    const lines = markSheet(card, sheets[seat]?.answers ?? []);
    return { seat, lines, points: pointsOf(lines) };
  };
  const own = viewer === "screen" ? [] : [viewer];

  if (phase.name !== "reveal") {
    const lines = own.flatMap((seat) => marked(seat).lines);
    return {
      name: phase.name,
      card,
      turn: phase.name === "entering" ? phase.turn : null,
      answered,
      hurry,
      sheet: setup.entry === "at-once" ? lines : lines.map(({ text }) => ({ text, mark: null })),
    };
  }

  return {
    name: "reveal",
    card,
    takers: phase.takers,
    topPoints: phase.takers[0] === undefined ? 0 : marked(phase.takers[0]).points,
    sheets: (open ? [...sheets.keys()] : own).map(marked),
    ...waysOn(sheets, card),
  };
}

const waysOn = remembering((sheets: MinuteState["sheets"], card: PileCard) => {
  const found = waysFound(
    card,
    sheets.map(({ answers }) => answers),
  );
  return { ways: toTalkAbout(found), wayCount: found.length, missed: waysMissed(card, found) };
});

/** The most popular of each size in turn, so that short answers are not crowded out by long ones. */
function toTalkAbout(found: readonly Way[]): ShownWay[] {
  const ways = found.toSorted((a, b) => b.size - a.size || b.finders.length - a.finders.length);
  const chosen = new Set(
    ways
      .map((way, place) => ({ way, placeInSize: place - ways.findIndex(({ size }) => size === way.size) }))
      .sort((a, b) => a.placeInSize - b.placeInSize)
      .slice(0, MOST_WAYS)
      .map(({ way }) => way),
  );
  return ways
    .filter((way) => chosen.has(way))
    .map(({ finders, forms, ...way }) => ({ ...way, forms: forms.slice(0, MOST_FORMS), count: finders.length }));
}
