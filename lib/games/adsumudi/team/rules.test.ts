import { describe, expect, test } from "vitest";
import { nextDue } from "@/lib/games/table/due";
import { begin, extend } from "../../record";
import { hintsFor } from "../hints";
import { written } from "../table/answer";
import { aroundTheWorld } from "./around-the-world";
import { collaborative } from "./collaborative";
import { HEAD_START } from "./computer";
import { slotsToFill } from "./view";

const CARD = { id: 1, numbers: [10, 2, 13, 6, 4], target: 15, stars: 1, difficulty: { 2: 1, 3: 2, 4: 3, 5: 4 } };
const WITH = { 2: "13+2", 3: "13+6-4", 4: "10/2+6+4", 5: "10/2*(13-6-4)" };
const PERSON = { computer: null };
const NOTHING = { kept: [], steps: [] };
const SKIP = { type: "skip", working: NOTHING, together: false };
const HINT = { type: "hint", hint: { kind: "work-backwards", operator: "+" }, working: NOTHING, together: false };

/** Each action gives the code of its refusal, if it has one. */
function table(game, setup = {}) {
  const usual = { players: [PERSON, PERSON], cards: 2, wholeClass: false, level: "easy", pile: Array(4).fill(CARD) };
  let played = begin(game, { id: "test", startedAt: 0, setup: { ...usual, ...setup } });
  const status = () => game.status(played.state);
  function add(happening) {
    const count = played.record.events.length + 1;
    const next = extend(game, played, { ...happening, id: `${count}`, at: count * 1000 });
    if (next.ok) played = next;
    return next.code;
  }
  const move = (seat, move) => add({ kind: "move", seat, move, step: status().step });
  const change = (change) => add({ kind: "table", change });
  return {
    status,
    move,
    change,
    say: (seat, text, together = false) => move(seat, { type: "answer", answer: written(text), together }),
    moveOn: () => change({ type: "move-on", step: status().step }),
    view: (viewer = "screen") => game.view(played.state, viewer).game,
    attempts: () => game.attempts(played.record),
    due: () => nextDue(game, played.state, "test"),
  };
}

describe("Collaborative", () => {
  test("any answer at the team's level or above gets it through a card, and all share the score", () => {
    const team = table(collaborative, { level: "medium" });
    for (const text of ["10+2", WITH[2]]) expect(team.say(0, text)).toBeUndefined();
    expect(team.move(0, { type: "next" })).toBe("card-not-done");
    team.say(1, WITH[3]);
    expect(team.say(0, WITH[4])).toBe("card-done");
    team.move(0, { type: "next" });
    team.say(0, WITH[5]);
    expect(team.view()).toMatchObject({ stage: "showing", lastCard: true });
    team.move(1, { type: "next" });
    expect(team.status()).toEqual({ over: true, scores: [2, 2], winners: [0, 1] });
  });

  test("skipping needs every person who is here, and the card does not count", () => {
    const team = table(collaborative, { players: [PERSON, PERSON, { computer: 1 }] });
    team.move(0, SKIP);
    expect(team.move(0, SKIP)).toBe("already-asked");
    expect(team.view().turn).toBe(0);
    team.move(1, SKIP);
    expect(team.view()).toMatchObject({ turn: 1, cardsDone: 0, wishes: { skip: [] } });
    team.move(0, SKIP);
    team.change({ type: "leave", seat: 1 });
    expect(team.view().turn).toBe(2);
    expect(team.attempts().map(({ entered }) => entered)).toEqual([null, null, null]);
  });

  test("nothing is skipped or stopped just because everyone has gone", () => {
    const team = table(collaborative);
    for (const seat of [0, 1]) team.change({ type: "leave", seat });
    expect(team.view()).toMatchObject({ stage: "working", turn: 0 });
  });

  test("the team can stop, and keeps its cards", () => {
    const team = table(collaborative);
    team.say(0, WITH[2]);
    team.move(0, { type: "stop" });
    expect(team.status().over).toBe(false);
    team.move(1, { type: "stop" });
    expect(team.status().scores).toEqual([1, 1]);
  });

  test("whoever runs the game can move it on to the end of the pile", () => {
    const team = table(collaborative);
    for (let card = 0; card < 4; card++) team.moveOn();
    expect(team.status()).toEqual({ over: true, scores: [0, 0], winners: [] });
  });

  test("a hint helps the whole team for the rest of that card, but not the steps before it", () => {
    const team = table(collaborative);
    team.move(0, { ...HINT, working: { kept: [], steps: [{ type: "merge", left: 0, operator: "+", right: 1 }] } });
    team.say(1, WITH[2]);
    team.moveOn();
    team.say(1, WITH[2]);
    expect(team.attempts().map(({ seat, helped }) => `${seat} ${helped}`)).toEqual(["0 false", "1 true", "1 false"]);
  });

  test("an answer from nobody in particular counts for the team, and is no evidence about anyone", () => {
    const team = table(collaborative);
    team.say(0, WITH[2], true);
    expect(team.view()).toMatchObject({ cardsDone: 1, found: [{ seat: null }] });
    expect(team.attempts()).toEqual([]);
  });

  test("a computer gives people a head start, afresh after each move, and leaves them to turn the card", () => {
    const team = table(collaborative, { players: [PERSON, { computer: 3 }] });
    const { at } = team.due();
    expect(at).toBeGreaterThan(HEAD_START);
    team.move(0, HINT);
    expect(team.due().at).toBe(at + 1000);
    team.say(0, WITH[2]);
    expect(team.due()).toBeNull();
  });
});

describe("Around the World", () => {
  test("slots are asked for in order, and an answer of another size fills its own", () => {
    const team = table(aroundTheWorld);
    const asked = [4, 2, 3, 5].map((size) => {
      team.say(0, WITH[size]);
      return slotsToFill(team.view())[0]?.level;
    });
    expect(asked).toEqual(["easy", "medium", "monstrous", undefined]);
    expect(team.view()).toMatchObject({ stage: "showing", cardsDone: 1, total: 4 });
  });

  test("a slot is filled only once", () => {
    const team = table(aroundTheWorld);
    for (const size of [2, 4, 2]) team.say(0, WITH[size]);
    expect(team.say(1, WITH[4])).toBe("slot-full");
    expect(team.view().total).toBe(2);
    expect(team.attempts()).toHaveLength(2);
  });

  test("hints never lead to a slot that is full", () => {
    const position = { card: CARD, level: "easy", merges: [{ left: 2, operator: "+", right: 1 }] };
    expect(hintsFor(position)[0].kind).toBe("feed");
    expect(hintsFor({ ...position, sizes: [3] }).at(-1).steps).toMatchObject([{ result: "60" }, { result: "15" }]);
  });
});

describe("a whole class", () => {
  const CLASS = { wholeClass: true, cards: 1, players: Array(59).fill(PERSON) };

  test("sixty answers all count, a latecomer's too, and the card stays until it is moved on", () => {
    const room = table(collaborative, CLASS);
    const { step } = room.status();
    for (let seat = 0; seat < 59; seat++) room.say(seat, WITH[2]);
    room.change({ type: "join", player: PERSON });
    expect(room.change({ type: "join", player: PERSON })).toBe("table-full");
    expect(room.say(0, WITH[3])).toBe("not-your-turn");
    room.say(59, WITH[3]);
    expect(room.status()).toMatchObject({ step, toMove: [] });
    room.moveOn();
    room.moveOn();
    expect(room.status().scores).toEqual(Array(60).fill(60));
  });

  test("answers are secret until the card is closed, and then have no names", () => {
    const room = table(aroundTheWorld, CLASS);
    room.say(0, WITH[3]);
    room.say(0, "13+2");
    room.say(1, "2+13");
    expect(room.view(0).found).toHaveLength(2);
    for (const viewer of ["screen", 2]) {
      expect(room.view(viewer)).toMatchObject({ answered: 2, total: 3, found: [], solutions: [] });
    }
    room.moveOn();
    expect(room.view().found).toEqual([]);
    expect(room.view().solutions).toEqual([
      { expression: { left: 13, operator: "+", right: 2 }, size: 2, count: 2 },
      { expression: expect.anything(), size: 3, count: 1 },
    ]);
  });

  test("a hint helps only the pupil who took it", () => {
    const room = table(collaborative, CLASS);
    room.move(0, HINT);
    for (const seat of [0, 1]) room.say(seat, WITH[2]);
    expect(room.attempts().map(({ helped }) => helped)).toEqual([true, false]);
  });

  test("no pupil can skip, stop, turn the card or answer for nobody", () => {
    const room = table(collaborative, CLASS);
    for (const move of [SKIP, { type: "stop" }, { type: "next" }]) {
      expect(room.move(0, move)).toBe("class-moves-together");
    }
    expect(room.say(0, WITH[2], true)).toBe("answer-alone");
  });
});
