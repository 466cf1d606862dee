import type { GameRecord, Seat, Status } from "@/lib/games/game";
import { familyOf, getMode } from "@/lib/games/list";
import { momentsOf } from "@/lib/games/record";
import type { TableView } from "@/lib/games/table/at-table";
import type { Curriculum } from "@/lib/learning/curriculum";
import { wordsOf } from "@/lib/platform/language/words";
import { TEACHING } from "@/lib/teaching/list";
import type { Narrator, Scene, Step } from "@/lib/teaching/narrator";

const WORDS = wordsOf("replayPage");

/** Several times the steps of a long game. Each holds a picture, and all of them are sent to the browser. */
export const MOST_REPLAY_STEPS = 2000;

/** What a seat sees, once it has joined. */
interface Seen {
  readonly view: unknown;
  readonly byComputer: boolean;
  readonly scene: Scene | null;
}

/** A game as one seat saw it: each of its moves, and whatever else changed what was before it. */
export function stepsOf(record: GameRecord, seat: Seat, curriculum?: Curriculum): Step[] {
  const game = getMode(record)?.game;
  const narrators = game ? TEACHING[familyOf(game.id)].replay.narrators(curriculum) : [];
  const narrator = narrators.find(([{ id, rules }]) => id === record.game && rules === record.rules)?.[1];
  if (!game || !narrator) throw new RangeError(`There is no way to tell ${record.game}, rules ${record.rules}.`);

  const see = (state: unknown): Seen | null => {
    if (!("deal" in game)) {
      const view = game.view(state, seat);
      return { view, byComputer: false, scene: narrator.scene(view, seat) };
    }
    // A game that deals is played at a table, whose view wraps the game's own.
    const { game: view, players } = game.view(state, seat) as TableView<unknown>;
    const player = players[seat];
    return player ? { view, byComputer: player.computer !== null, scene: narrator.scene(view, seat) } : null;
  };

  const steps: Step[] = [];
  const show = (scene: Scene | null | undefined, at: number): void => {
    if (scene) steps.push({ words: scene.words, picture: scene.picture, at, own: false });
  };

  let state = game.start(record.setup);
  let before = see(state);
  show(before?.scene, 0);
  for (const { event, after: reached } of momentsOf(game, record)) {
    const { at } = event;
    const last = steps.at(-1);
    if (last && steps.length >= MOST_REPLAY_STEPS) {
      return [...steps, { words: WORDS.tooLong, picture: last.picture, at, own: false }];
    }
    const after = see(reached);
    if (before && after && event.kind === "move" && event.seat === seat) {
      const { byComputer } = before;
      for (const told of narrator.tell(event.move, before.view, after.view, seat)) {
        const standIn = { words: WORDS.byComputer({ told: told.words }), picture: told.picture };
        steps.push({ ...(byComputer ? standIn : told), at, own: !byComputer });
      }
      if (after.scene?.part !== before.scene?.part) show(after.scene, at);
    } else if (JSON.stringify(after?.scene) !== JSON.stringify(before?.scene)) show(after?.scene, at);
    [state, before] = [reached, after];
  }

  const picture = before?.scene?.picture ?? steps.at(-1)?.picture;
  const words = endWords(narrator, game.status(state), seat);
  return picture ? [...steps, { words, picture, at: record.events.at(-1)?.at ?? 0, own: false }] : steps;
}

function endWords(narrator: Narrator, status: Status, seat: Seat): string {
  if (!status.over) return WORDS.unfinished;
  if (status.shared?.includes(seat)) return WORDS.shared;
  return narrator.ending?.(status.winners.includes(seat)) ?? WORDS.ended({ score: status.scores[seat] ?? 0 });
}
