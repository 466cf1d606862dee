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

test("a change that has waited goes to no screen that has left, or that came after it", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const shown = { stays: [], leaves: [], early: [], late: [] };
  const [stays, leaves, early, late] = Object.values(shown).map((list) => ({
    show: ({ sequence }) => list.push(sequence),
  }));
  const screens = new Set([stays, leaves]);
  const pace = new Pace();
  pace.show({ sequence: 1 }, screens);
  pace.show({ sequence: 2 }, screens);
  screens.add(early);
  pace.show({ sequence: 3 }, screens);
  screens.add(late).delete(leaves);
  vi.advanceTimersByTime(100);
  expect(shown).toEqual({ stays: [1, 3], leaves: [1], early: [3], late: [] });
});
