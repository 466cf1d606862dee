/** A narrator for each mode of Adsumudi that is played at a table. */

import type { Card } from "@/lib/games/adsumudi/card";
import { type Line, markSheet, pointsOf } from "@/lib/games/adsumudi/minute/sheet";
import type { MinuteMove } from "@/lib/games/adsumudi/minute/state";
import type { MinuteView } from "@/lib/games/adsumudi/minute/view";
import type { RaceMove, RaceView } from "@/lib/games/adsumudi/race/state";
import { follow } from "@/lib/games/adsumudi/table/answer";
import type { TeamMove } from "@/lib/games/adsumudi/team/state";
import { slotsToFill, type TeamView } from "@/lib/games/adsumudi/team/view";
import type { WorkMove } from "@/lib/games/adsumudi/work";
import type { Seat } from "@/lib/games/game";
import { subjectOfWriting } from "@/lib/learning/pictures/subject";
import { printExpression } from "@/lib/math/print";
import { maths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { showAddress } from "@/lib/play/pictures/address";
import type { Narrator, Told } from "@/lib/teaching/narrator";
import type { AdsumudiPicture } from "./picture";
import { cardPicture, dealWords, faultWords, tellWork, workPicture } from "./work";

const WORDS = wordsOf("cardTableReplay");

export const raceNarrator: Narrator<RaceMove, RaceView, AdsumudiPicture> = {
  scene: (view, seat) => ({
    part: `${view.card.target} ${view.card.numbers}`,
    words: raceNews(view, seat),
    picture: racePicture(view),
  }),
  tell(move, before) {
    const say = (words: string): Told<AdsumudiPicture>[] => [{ words, picture: racePicture(before) }];
    switch (move.type) {
      case "call":
        return say(WORDS.called);
      case "give-up":
        return say(WORDS.gaveUp);
      case "skip":
        return say(move.agree ? WORDS.askedToSkip : WORDS.unskipped);
      case "next":
        return say(WORDS.movedOn);
      default:
        return before.phase.kind === "showing" ? tellWork(before.phase.work, [move]).told : [];
    }
  },
};

function racePicture({ card, phase }: RaceView): AdsumudiPicture {
  return "work" in phase ? workPicture(phase.work) : cardPicture(card);
}

function raceNews({ card, phase, racers }: RaceView, seat: Seat): string {
  const wordsFor = (player: Seat): typeof WORDS.own => (player === seat ? WORDS.own : WORDS.other);
  if (phase.kind !== "looking") return wordsFor(phase.seat)[phase.kind];
  const { news } = phase;
  if (!news || news.kind === "skipped") return dealWords(card, racers[seat]?.level);
  return wordsFor(news.seat)[news.kind];
}

export const teamNarrator: Narrator<TeamMove, TeamView, AdsumudiPicture> = {
  scene: (view) => ({ part: `${view.turn}`, words: teamNews(view), picture: teamPicture(view) }),
  tell(move, before) {
    const picture = teamPicture(before);
    if (move.type === "stop") return [{ words: WORDS.askedToStop, picture }];
    if (move.type === "next") return [{ words: WORDS.movedOn, picture }];

    const { kept, steps } = move.type === "answer" ? move.answer : move.working;
    const begun = follow(before.card, slotsToFill(before)[0]?.level ?? "easy", { kept, steps: [] });
    if (!begun.ok) throw new RangeError(`A recorded move is refused: ${begun.code}.`);
    const moves: WorkMove[] = [...steps];
    if (move.type !== "skip") moves.push(move.type === "hint" ? { type: "hint", hint: move.hint } : move.answer.last);
    const { told, work } = tellWork(begun.state, moves);
    if (move.type === "skip") told.push({ words: WORDS.askedToSkip, picture: workPicture(work) });
    // Nobody knows whose hand it was, so it is no slip of theirs.
    return move.together
      ? told.map((each) => ({ words: WORDS.asTeam({ told: each.words }), picture: each.picture }))
      : told;
  },
};

function teamPicture({ card, found }: TeamView): AdsumudiPicture {
  return cardPicture(
    card,
    found.map(({ expression }) => maths(`${printExpression(expression)} = ${card.target}`)),
  );
}

function teamNews(view: TeamView): string {
  const last = view.found.at(-1);
  if (view.wholeClass && view.stage !== "working") return WORDS.classAnswers;
  return last
    ? WORDS.teamFound({ answer: printExpression(last.expression) })
    : dealWords(view.card, view.slots[0]?.level);
}

export const minuteNarrator: Narrator<MinuteMove, MinuteView, AdsumudiPicture> = {
  scene({ phase, round }, seat) {
    if (phase.name === "ready" || phase.name === "over") return null;
    const { card } = phase;
    if (phase.name !== "reveal") {
      const texts = phase.sheet.map(({ text }) => text);
      return {
        part: `${round}`,
        words: `${WORDS.round({ round: round + 1 })} ${dealWords(card)}`,
        picture: sheetPicture(card, texts),
      };
    }
    const lines = phase.sheets.find((sheet) => sheet.seat === seat)?.lines ?? [];
    const words = (phase.takers.includes(seat) ? WORDS.scoredAndTook : WORDS.scored)({ points: pointsOf(lines) });
    const texts = lines.map(({ text }) => text);
    return { part: `${round}-${phase.name}`, words, picture: sheetPicture(card, texts) };
  },
  tell(move, { phase }) {
    if (!("sheet" in phase)) return [];
    const { card } = phase;
    const held = phase.sheet.map(({ text }) => text);
    if (move.type === "take-back") {
      const picture = sheetPicture(card, held.toSpliced(held.lastIndexOf(move.text), 1));
      return [{ words: WORDS.tookBack({ text: maths(move.text) }), picture }];
    }
    const all = [...held, ...(move.type === "write" ? [move.text] : move.answers)];
    const told = markSheet(card, all)
      .slice(held.length)
      .map(
        (line, index): Told<AdsumudiPicture> => ({
          ...tellLine(line, card),
          picture: sheetPicture(card, all.slice(0, held.length + index + 1)),
        }),
      );
    const handedIn = { words: WORDS.handedIn({ count: all.length }), picture: sheetPicture(card, all) };
    return move.type === "write" ? told : [...told, handedIn];
  },
};

function tellLine({ text: written, mark }: Line, card: Card): Omit<Told, "picture"> {
  const text = maths(written);
  if (mark.kind === "right") return { words: WORDS.wroteRight({ text, points: mark.size }), mark: "right" };
  if (mark.kind === "repeat") return { words: WORDS.wroteAgain({ text, first: maths(mark.first) }) };
  const subject = subjectOfWriting(written, card.target);
  const explained = subject ? showAddress(subject) : undefined;
  return { words: `${WORDS.wrote({ text })} ${faultWords(mark.fault, card)}`, mark: "slip", explained };
}

function sheetPicture(card: Card, answers: readonly string[]): AdsumudiPicture {
  return cardPicture(
    card,
    markSheet(card, answers).map(({ text, mark }) => WORDS.marked[mark.kind]({ text: maths(text) })),
  );
}
