import { type Result, skillAfter } from "@/lib/games/adsumudi/solo/skill";
import { between, seeded, shuffle } from "@/lib/games/random";
import { type Day, dayOf, daysAfter, startOf } from "@/lib/reports/days";
import { playCard } from "@/lib/simulation/adsumudi";
import { playRound } from "@/lib/simulation/match-and-mix";
import type { Playing } from "@/lib/simulation/sitting";
import { playBoard } from "@/lib/simulation/sumtate";
import { type Character, inWeek, WEEKS } from "./cast";
import { fromShelf } from "./shelf";

const MINUTE = 60_000;
const LESSON_STARTS = 9.5 * 60 * MINUTE;

/** The last week is the one that the dashboard opens on, so it has the most to read. */
const USUAL_WEEK = { cards: 8, boards: 1, rounds: 1 };
const LAST_WEEK = { cards: 24, boards: 1, rounds: 4 };

/** The weekdays of a week. The last week is the six days before today, so nothing is played in the future. */
function schoolDays(today: Day, week: number): Day[] {
  const days = Array.from({ length: 6 }, (_, day) => daysAfter(today, day - 6 - 7 * (WEEKS - 1 - week)));
  return days.filter((day) => startOf(day, "UTC").getUTCDay() % 6 !== 0);
}

/** A character's six weeks, a game at a time, so that the caller can let other work in between. */
export function* termOf(
  character: Character,
  seed: number,
  { createdAt, timeZone }: { readonly createdAt: Date; readonly timeZone: string },
): Generator<Playing & { readonly startedAt: number }> {
  const { level = "medium", weeks = WEEKS, pack = "parts" } = character;
  const random = seeded(seed);
  const results: Result[] = [];

  for (let week = 0; week < weeks; week++) {
    const pupil = inWeek(character, week);
    const { cards, boards, rounds } = week === WEEKS - 1 ? LAST_WEEK : USUAL_WEEK;
    const card = (): Playing => {
      const dealt = fromShelf(level, skillAfter(results, "standard", level), 7 * seed + results.length);
      const { played, result } = playCard(pupil, dealt, random);
      results.push(result);
      return played;
    };
    const board = (): Playing => playBoard(pupil, level === "easy" ? "gentle" : "classic", random).played;
    const round = (): Playing => playRound(pupil, week < WEEKS / 2 ? "parts" : pack, random).played;
    const lessons = shuffle(random, [
      { play: card, games: cards / 2 + between(random, -2, 2) },
      { play: card, games: cards / 2 + between(random, -2, 2) },
      { play: board, games: boards },
      { play: round, games: rounds },
    ]);

    for (const [index, day] of schoolDays(dayOf(createdAt, timeZone), week).slice(-lessons.length).entries()) {
      let startedAt = +startOf(day, timeZone) + LESSON_STARTS + between(random, 0, 5 * MINUTE);
      const lesson = lessons[index];
      for (let games = 0; lesson && games < lesson.games; games++) {
        const played = lesson.play();
        yield { ...played, startedAt };
        startedAt += (played.events.at(-1)?.at ?? 0) + between(random, 2_000, 9_000);
      }
    }
  }
}
