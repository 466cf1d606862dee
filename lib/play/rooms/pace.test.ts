import { expect, onTestFinished, test, vi } from "vitest";
import { Pace } from "./pace";

test("a lone change is shown at once, and of a rush only the first and the last", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const shown = Array.from({ length: 60 }, () => []);
  const screens = new Set(shown.map((list) => ({ show: ({ sequence }) => list.push(sequence) })));
  const pace = new Pace();
  for (let sequence = 1; sequence <= 60; sequence++) pace.show({ sequence }, screens);
  expect(shown).toEqual(Array(60).fill([1]));
  vi.advanceTimersByTime(100);
  expect(shown).toEqual(Array(60).fill([1, 60]));
  pace.show({ sequence: 61 }, screens);
  expect(shown).toEqual(Array(60).fill([1, 60, 61]));
});
