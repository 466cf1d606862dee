/** Reads what a report needs from the device. Import it on demand, since it holds every game's rules. */
import type { Attempt, GameRecord } from "@/lib/games/game";
import { getMode } from "@/lib/games/list";
import { type Habit, habitsIn } from "@/lib/learning/mistakes/habits";
import { logMistakes } from "@/lib/learning/mistakes/log";
import { readAttempt } from "@/lib/learning/notes";
import { DAY_MS } from "@/lib/math/time";
import { loadJourney } from "@/lib/play/device/journey";
import { loadLearner } from "@/lib/play/device/learner";
import { seatIn } from "@/lib/play/device/learning/snapshot";
import { loadSupport } from "@/lib/play/device/support";
import { type Report, reportOn } from "./report";
import { latestRows } from "./rows";

/** A mistake is looked for only in recent play, so that one which has been mended drops away. */
const RECENT = { games: 100, days: 30 };

export async function loadReport(playerId: string): Promise<Report> {
  const [learner, journey, habits, { smallNumbers }] = await Promise.all([
    loadLearner(playerId),
    loadJourney(playerId),
    recentHabits(playerId),
    loadSupport(playerId),
  ]);
  return reportOn(learner, journey, habits, Date.now(), smallNumbers);
}

async function recentHabits(playerId: string): Promise<Habit[]> {
  const since = Date.now() - RECENT.days * DAY_MS;
  const rows = await latestRows(playerId, RECENT.games, ({ record }) => record.startedAt >= since);
  const entries = rows.flatMap((row) => {
    const { id: recordId, startedAt } = row.record;
    const own = attemptsIn(row.record).filter(({ seat }) => seat === seatIn(row, playerId));
    return own.map((attempt) => ({
      ...attempt,
      ...readAttempt(attempt),
      recordId,
      at: new Date(startedAt + attempt.at),
    }));
  });
  return habitsIn(logMistakes(entries.sort((one, other) => one.at.getTime() - other.at.getTime())));
}

/** None for a record that this version cannot replay, such as a newer version's. */
function attemptsIn(record: GameRecord): readonly Attempt[] {
  try {
    return getMode(record)?.game.attempts(record) ?? [];
  } catch {
    return [];
  }
}
