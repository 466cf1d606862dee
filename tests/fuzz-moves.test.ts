// Whatever gets past a game's schemas is applied or refused, and all that reads the game afterwards can do so.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MODES, TABLE_MODES } from "@/lib/games/list";
import { seeded } from "@/lib/games/random";
import { momentsOf } from "@/lib/games/record";
import { nextDue } from "@/lib/games/table/due";
import { Refused } from "@/lib/platform/refused";
import { derive, unaidedIn } from "@/lib/play/records/derive";
import { readRecord } from "@/lib/play/records/read-record";
import { stepsOf } from "@/lib/teaching/reports/replay/steps";
import { FROZEN_RECORDS } from "./database/support/frozen-records";
import { fuzzing, jsonDamage, ZOD_WORDING } from "./support/fuzz";
import { OPTIONS } from "./support/play";

const place = fc.noBias(fc.nat());

describe.each(MODES.map((recorded) => [recorded.game.id, recorded]))("%s", (id, { game, schemas }) => {
  const records = FROZEN_RECORDS.filter((record) => record.game === id && record.rules === game.rules);
  const moves = records.flatMap((record) =>
    [...momentsOf(game, record)].flatMap((moment, at) =>
      moment.event.kind === "move" ? [{ ...moment, record, at }] : [],
    ),
  );

  function readAllOf(record, seat: number): void {
    const derived = derive(record);
    expect(Number.isInteger(unaidedIn(derived, seat))).toBe(true);
    stepsOf(record, seat);
  }

  test("a damaged move, or one from another moment, is applied or refused", () => {
    let applied = 0;
    const property = (here: number, there: number, damage) => {
      const { event, before, record, at } = moves[here % moves.length];
      const other = moves[there % moves.length].event.move;
      const { data: move } = schemas.move.safeParse([damage(event.move), damage(other), other][there % 3]);
      const next = move && game.apply(before, { ...event, move });
      if (!next?.ok) return;
      applied += 1;
      for (const viewer of [event.seat, "screen"]) game.view(next.state, viewer);
      if (applied % 5 === 0)
        readAllOf({ ...record, events: [...record.events.slice(0, at), { ...event, move }] }, event.seat);
    };
    fc.assert(fc.property(place, place, jsonDamage, property), fuzzing(400));
    expect(applied).toBeGreaterThan(0);
  });

  test("a record with a damaged deal is refused, or can be scored and shown", () => {
    const property = (which: number, length: number, damage) => {
      const { setup, events, ...rest } = records[which % records.length];
      try {
        const record = readRecord({ ...rest, setup: damage(setup), events: events.slice(0, length % 8) });
        readAllOf(record, 0);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
      }
    };
    fc.assert(fc.property(place, place, jsonDamage, property), fuzzing(100));
  });

  test("a damaged record is refused in a whole sentence of our own, which says where", () => {
    const messages = fc.sample(fc.tuple(place, jsonDamage), fuzzing(100)).flatMap(([which, damage]) => {
      const record = records[which % records.length];
      try {
        derive(readRecord(damage({ ...record, events: record.events.slice(0, 4) })));
        return [];
      } catch (error) {
        return error.code === "unknown-rules" ? [] : [error.message];
      }
    });
    expect(messages).not.toEqual([]);
    for (const message of messages) {
      expect(message).toMatch(/^(“[\w.]+”|The record|Event \d+) .*[^.]\.$/);
      expect(message).not.toMatch(ZOD_WORDING);
    }
  });
});

test.each(TABLE_MODES.map((listed) => [listed.game.id, listed]))("any options of %s can be dealt", (id, listed) => {
  const { game, schemas } = listed;
  const property = (damage) => {
    const { data: options } = schemas.options.safeParse(damage(OPTIONS[id]));
    if (!options) return;
    const players = Array.from({ length: game.seats(options).least }, () => ({ computer: 1, level: "easy" }));
    nextDue(game, game.start(schemas.setup.parse(game.deal(options, players, seeded(1)))), "");
  };
  fc.assert(fc.property(jsonDamage, property), fuzzing(50));
});
