import { expect, test, vi } from "vitest";
import { matchAndMix } from "@/lib/games/match-and-mix/rules";
import { replay } from "@/lib/games/record";
import { sumtate } from "@/lib/games/sumtate/rules";
import { range } from "@/lib/math/lists";
import { tableRecord } from "@/tests/support/play";
import { countingGoes } from "./goes";

test.each([sumtate, matchAndMix])("goes at $id are counted with a replay only where moves were missed", (game) => {
  const whole = tableRecord(game.id, { computers: 1 });
  const attempts = vi.fn(game.attempts);
  const goesIn = countingGoes({ ...game, attempts });
  // It is shown a game twice, and then one that another tab has played on.
  const lengths = [0, 1, 2, 2, ...range(6, whole.events.length)];
  const counts = lengths.map((length) => {
    const record = { ...whole, events: whole.events.slice(0, length) };
    const goes = goesIn({ record, state: replay(game, record) });
    expect(goes).toBe(game.attempts(record).filter(({ right }) => right).length);
    return goes;
  });
  expect(counts.at(-1)).toBeGreaterThan(3);
  expect(attempts).toHaveBeenCalledTimes(3);
});
