/** One child's play, in words for their family. It is given nobody else's evidence, so it cannot compare. */
import { counted } from "@/lib/classes/screens/counted";
import { LEAST_SIZE, LEVELS, type Level } from "@/lib/games/adsumudi/card";
import { cardKey } from "@/lib/games/adsumudi/draw";
import { SYMBOLS } from "@/lib/math/print";
import { dayOf } from "@/lib/reports/days";
import { type Evidence, ofKind } from "@/lib/reports/evidence";
import { TOPICS, type Topic } from "./topics";

export interface ParentReport {
  readonly days: number;
  readonly played: readonly string[];
  readonly unaided: readonly string[];
  readonly toPractise: readonly string[];
  readonly atHome: string;
  /** For a card to try together. */
  readonly level: Level;
}

/** Fewer tries than this say nothing either way. */
const ENOUGH_TRIES = 8;
const ENOUGH_CARDS = 3;
/** The share of tries that are right, at which a topic is a strength. */
const SECURE = 0.85;
/** One slip is not a thing to practise. */
const ENOUGH_SLIPS = 3;
/** These keep the report to one page. */
const MOST = { strengths: 4, toPractise: 2, facts: 3 };

const ANY_TOPIC = "Roll five dice, and pick a number up to 20. Who can find a way to make it from the dice?";

export function parentReport(evidence: readonly Evidence[], timeZone: string): ParentReport {
  const tried = triesByTopic(evidence).sort((a, b) => b.share - a.share || b.tries.length - a.tries.length);
  const strengths = tried.filter(({ share }) => share >= SECURE).slice(0, MOST.strengths);
  const gaps = tried
    .filter(({ share, slips }) => share < SECURE && slips.length >= ENOUGH_SLIPS)
    .reverse()
    .slice(0, MOST.toPractise);
  const level = levelReached(evidence);
  const solving =
    level &&
    `Solving Adsumudi puzzles that take ${LEAST_SIZE[level]} numbers${level === "monstrous" ? "" : " or more"}`;
  return {
    days: new Set(evidence.map(({ at }) => dayOf(at, timeZone))).size,
    played: played(evidence),
    unaided: [...(solving ? [solving] : []), ...strengths.map(({ topic }) => TOPICS[topic].name)],
    toPractise: gaps.map(({ topic, slips }) => TOPICS[topic].name + examples(slips)),
    atHome: gaps[0] ? TOPICS[gaps[0].topic].atHome : ANY_TOPIC,
    level: level ?? "easy",
  };
}

function differentCards(rows: readonly Evidence<"card" | "listed-answer">[]): number {
  return new Set(rows.map(({ task }) => cardKey(task.card))).size;
}

function played(evidence: readonly Evidence[]): string[] {
  const answered = ofKind(evidence, "card", "listed-answer").filter(({ entered }) => entered !== null);
  const made = (kind: "sum" | "lay-card"): number => ofKind(evidence, kind).filter(({ right }) => right).length;
  const games = [
    [differentCards(answered), "Adsumudi, where you make a target number with + − × and ÷", "puzzle"],
    [made("sum"), "Sumtate, where you find numbers that add up to a total", "total"],
    [made("lay-card"), "Match and Mix, where you sort pictures of fractions", "card"],
  ] as const;
  return games.filter(([count]) => count > 0).map(([count, game, unit]) => `${game}: ${counted(count, unit)}`);
}

function levelReached(evidence: readonly Evidence[]): Level | undefined {
  const solved = ofKind(evidence, "card").filter(({ right, helped }) => right && !helped);
  return LEVELS.findLast(
    (level) => differentCards(solved.filter(({ task }) => LEAST_SIZE[task.level] >= LEAST_SIZE[level])) >= ENOUGH_CARDS,
  );
}

/** Null for what shows nothing of the child's own knowledge. */
function topicOf({ task, right, helped, arithmetic }: Evidence): Topic | null {
  if (helped || arithmetic === "app") return null;
  if (task.kind === "step") return task.operator;
  // After an overshoot, the take that follows is a second try.
  if (task.kind === "sum") return right && task.overshot ? null : "sum";
  if (task.kind !== "lay-card") return null;
  // A line that is too long breaks a rule of the game, not of fractions.
  return right || task.takenAsSame.length + task.takenAsDifferent.length > 0 ? task.pack : null;
}

interface Tried {
  readonly topic: Topic;
  readonly tries: readonly Evidence[];
  readonly slips: readonly Evidence[];
  readonly share: number;
}

function triesByTopic(evidence: readonly Evidence[]): Tried[] {
  return (Object.keys(TOPICS) as Topic[]).flatMap((topic) => {
    const tries = evidence.filter((row) => topicOf(row) === topic);
    const slips = tries.filter(({ right }) => !right);
    return tries.length < ENOUGH_TRIES ? [] : [{ topic, tries, slips, share: 1 - slips.length / tries.length }];
  });
}

/** The whole-number facts that were missed most, with their right answers: a wrong one is never sent home. */
function examples(slips: readonly Evidence[]): string {
  const missed = new Map<string, number>();
  for (const { task, answer } of ofKind(slips, "step")) {
    if (![task.left, task.right, answer].every((number) => /^\d{1,3}$/.test(number ?? ""))) continue;
    const fact = `${task.left} ${SYMBOLS[task.operator]} ${task.right} = ${answer}`.replaceAll(" ", "\u00a0");
    missed.set(fact, (missed.get(fact) ?? 0) + 1);
  }
  const facts = [...missed].sort(([, a], [, b]) => b - a).slice(0, MOST.facts);
  return facts.length > 0 ? `, such as ${new Intl.ListFormat("en-GB").format(facts.map(([fact]) => fact))}` : "";
}
