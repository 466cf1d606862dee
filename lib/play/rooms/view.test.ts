import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { checkText } from "@/lib/games/adsumudi/check";
import { minute } from "@/lib/games/adsumudi/minute/rules";
import { solve } from "@/lib/games/adsumudi/solver";
import { LEVELS } from "@/lib/games/level";
import { TABLE_MODES } from "@/lib/games/list";
import { seeded } from "@/lib/games/random";
import { nextDue } from "@/lib/games/table/due";
import { OPTIONS, playing } from "@/tests/support/play";
import { changeBetween, withChange } from "./changes";
import { viewOf } from "./view";

// Unit tests share their modules, and one that is already loaded would not call the spies.
vi.hoisted(() => vi.resetModules());
vi.mock("@/lib/games/adsumudi/check", { spy: true });
vi.mock("@/lib/games/adsumudi/solver", { spy: true });

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/** A game in a room, with a host who only watches. Whatever a change leaves alone keeps its identity. */
function roomWith(mode, kind, seats, seed) {
  const { game } = mode;
  const setting = { inClass: kind !== "open", wholeClass: kind === "whole-class" };
  const options = { ...OPTIONS[game.id], ...mode.inRoom?.(setting) };
  const players = Array.from({ length: Math.min(seats, game.seats(options).most) }, (_, seat) => ({
    computer: null,
    level: LEVELS[seat % 2],
  }));
  const table = playing(game, game.deal(options, players, seeded(seed)));
  let members = [{ level: "easy", computer: null }, ...players].map((player, id) => ({
    ...{ ...player, id, identity: `${id}`, name: `Player ${id}`, monster: { body: "cub" } },
    ...{ owner: id === 0, plays: id > 0, seat: id > 0 ? id - 1 : null, present: true, removed: false },
  }));
  const fixed = { code: "ROOMS", game: game.id, rules: game.rules, options, kind, locked: false, recordId: "play" };
  return {
    table,
    visitors: members.map(({ identity }) => ({ identity, person: null })),
    togglePresence(id) {
      members = members.with(id, { ...members[id], present: !members[id].present });
    },
    now: () => ({
      ...fixed,
      classId: setting.inClass ? "class" : null,
      members,
      sequence: table.record().events.length,
      now: 0,
      progress: { startedAt: 0, state: table.state() },
    }),
  };
}

const KINDS = TABLE_MODES.flatMap((mode) =>
  ["open", "table", ...(mode.wholeClass ? ["whole-class"] : [])].map((kind) => [mode.game.id, kind, mode]),
);

test.each(KINDS)("in %s (%s), each screen puts together just its own view, whatever it skips", (_, kind, mode) => {
  const property = fc.property(fc.nat(), (seed) => {
    const random = seeded(seed);
    const room = roomWith(mode, kind, 3, seed);
    const screens = [...room.visitors.map((visitor) => [visitor, false]), [room.visitors[1], true]].map((viewer) => {
      const sent = viewOf(room.now(), ...viewer);
      return { viewer, sent, held: overTheWire(sent) };
    });
    for (let events = 0; events < 60 && !mode.game.status(room.table.state()).over; events++) {
      const state = room.table.state();
      const asComputers = state.players.map((player) => ({ ...player, computer: 2 }));
      const due = nextDue(mode.game, { ...state, players: asComputers }, `${seed}`);
      const moveOn = { kind: "table", change: { type: "move-on", step: mode.game.status(state).step } };
      room.table.happen(due?.happening ?? moveOn, due?.at);
      if (random() < 0.1) room.togglePresence(events % room.visitors.length);

      const now = room.now();
      for (const screen of screens.filter(() => random() < 0.7)) {
        const view = viewOf(now, ...screen.viewer);
        screen.held = withChange(screen.held, JSON.parse(changeBetween(screen.sent, view)));
        screen.sent = view;
        // Nothing is remembered of a copy, so its view owes nothing to any other screen's.
        expect(screen.held).toEqual(overTheWire(viewOf(overTheWire(now), ...screen.viewer)));
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2 });
});

test("a reveal to sixty screens solves the card once, and reads no answer again", () => {
  const mode = TABLE_MODES.find(({ game }) => game === minute);
  const { table, visitors, now } = roomWith(mode, "whole-class", 60, 1);
  const moveOn = () =>
    table.happen({ kind: "table", change: { type: "move-on", step: minute.status(table.state()).step } });
  moveOn();
  for (let seat = 0; seat < 60; seat++) table.move({ type: "write", text: `${seat} + 1000` }, seat);
  const showAll = (room) => visitors.map((visitor) => viewOf(room, visitor).play.view.game.phase.name);
  showAll(now());
  expect(checkText).toHaveBeenCalledWith(expect.anything(), "easy", "59 + 1000");
  vi.clearAllMocks();

  moveOn();
  for (let seat = 0; seat < 60; seat++) table.move({ type: "hand-in", answers: [] }, seat);
  expect(showAll(now())).toEqual(Array(61).fill("reveal"));
  expect([solve, checkText].map(({ mock }) => mock.calls.length)).toEqual([1, 0]);
});
