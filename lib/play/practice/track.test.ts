import { expect, test } from "vitest";
import { check } from "@/lib/games/questions/check";
import waiting from "@/tests/fixtures/device/waiting-1.json";
import { openPage } from "@/tests/tiny-game/device";

test("a check is in the stored tally when its end is shown, though the page is left that instant", async () => {
  await openPage();
  const { HeldGame } = await import("@/lib/play/device/held-game");
  const { AssignmentTracker } = await import("./assignment-tracker");
  const { track } = await import("./track");
  const assigned = waiting.assigned[0];
  const tracker = new AssignmentTracker({ assigned, tally: { begun: [], finished: [] } });
  const game = new HeldGame(check, tracker.purpose);
  track(game, tracker, ({ state }) => ({ goes: state.done, over: state.done === 1, counts: state.done === 1 }));
  await game.begin({ items: assigned.practice.items.slice(0, 1) });

  game.subscribe(() => window.dispatchEvent(new Event("pagehide")));
  await game.add({ kind: "move", seat: 0, step: "0", move: { type: "answer", given: null } });
  expect(tracker.isDone()).toBe(true);

  const { openDB } = await import("idb");
  const nextPage = await openDB("reckon");
  const { id } = game.snapshot().played.record;
  expect(await nextPage.get("settings", `tally:${assigned.id}`)).toEqual({ begun: [id], finished: [id] });
});
