/** Saving a family's player to a file, and opening one. Import it on demand, since it holds every game's rules. */
import type { GameRecord } from "@/lib/games/game";
import { getMode } from "@/lib/games/list";
import { getLanguage } from "@/lib/platform/language/languages";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { addSettings, changeStores, type Stores, settingsOf } from "@/lib/play/device/belongings";
import type { FamilyPlayer } from "@/lib/play/device/family";
import { playBack } from "@/lib/play/device/held-game";
import { chosenLanguage, inheritLanguage } from "@/lib/play/device/language";
import { markUnread, SNAPSHOT } from "@/lib/play/device/learning/marks";
import { announce } from "@/lib/play/device/outbox/watch";
import { isPerson } from "@/lib/play/device/playing";
import { saveLastMoves } from "@/lib/play/device/records";
import { ELSEWHERE, keyOf, type RecordRow } from "@/lib/play/device/storage";
import { dayOf, TODAY, VISIT } from "@/lib/play/device/today";
import { readPlayerFile, type SavedGame, writePlayerFile } from "./player-file";
import { enlist, familyIn } from "./players";
import { latestRows, ROWS_AT_ONCE, withOwner } from "./rows";

const WORDS = wordsOf("playerFile");

/** A game or a session that is under way is played on only where it began, so two devices never fork one. */
const travels = (name: string): boolean => !name.startsWith("open:") && name !== TODAY && name !== VISIT;

export async function savePlayer(playerId: string): Promise<File> {
  await saveLastMoves();
  const [family, settings] = await changeStores((stores) =>
    Promise.all([familyIn(stores.settings), settingsOf(stores.settings, playerId)]),
  );
  const player = family.find(({ id }) => id === playerId);
  if (!player) throw new Refused("gone", WORDS.gone);
  const rows = await latestRows(playerId, undefined, ({ record }) => record.events.length > 0);
  const games = rows.map(({ record, owners }) => ({
    record,
    seat: owners.includes(playerId) ? owners.indexOf(playerId) : null,
  }));
  const travelling = Object.entries(settings).filter(([name]) => travels(name));
  const language = chosenLanguage(playerId)?.id;
  return writePlayerFile(
    { player, games, settings: { ...Object.fromEntries(travelling), ...(language && { language }) } },
    dayOf(Date.now()),
  );
}

/** What became of a game: it brought something, it was all here, or it is here as another player's. */
type Arrival = "added" | "held" | "taken";

export interface Opened extends Readonly<Record<Arrival, number>> {
  readonly player: FamilyPlayer;
  /** False if they were on this device already. */
  readonly isNew: boolean;
}

/** It only adds, so it can be done again, or stopped and done again, and nothing is lost or doubled. */
export async function openPlayer(file: Blob): Promise<Opened> {
  const { player, games, settings: saved } = await readPlayerFile(file);
  const { language, ...brought } = saved;
  await saveLastMoves();
  const isNew = await changeStores(async ({ settings }) => {
    const family = await familyIn(settings);
    await enlist(settings, player);
    await addSettings(settings, player.id, brought);
    return !family.some(({ id }) => id === player.id);
  });
  inheritLanguage(player.id, getLanguage(language));
  const counts = { added: 0, held: 0, taken: 0 };
  for (let from = 0; from < games.length; from += ROWS_AT_ONCE) {
    const some = games.slice(from, from + ROWS_AT_ONCE).map((game) => ({ ...game, over: isOver(game.record) }));
    const arrivals = await changeStores(async (stores) => {
      const each: Arrival[] = [];
      for (const game of some) each.push(await addGame(stores, player.id, game));
      // Their learner is built again, with these among the rest.
      if (each.includes("added")) await stores.settings.delete(keyOf(player.id, SNAPSHOT));
      return each;
    });
    for (const arrival of arrivals) counts[arrival]++;
  }
  announce("played");
  return { player, isNew, ...counts };
}

function isOver(record: GameRecord): boolean {
  const game = getMode(record)?.game;
  const played = game && playBack(game, record);
  return Boolean(played && game.status(played.state).over);
}

async function addGame(
  { records, settings }: Stores,
  playerId: string,
  { record, seat, over }: SavedGame & { readonly over: boolean },
): Promise<Arrival> {
  const cursor = await records.index("id").openCursor(record.id);
  const held: RecordRow = cursor?.value ?? { record: { ...record, events: [] }, keeper: ELSEWHERE, owners: [] };
  const read = held.record.events.length;
  const grows = record.events.length > read && held.record.events.every(({ id }, at) => id === record.events[at]?.id);
  const sits = seat !== null && !held.owners[seat];
  // A pupil who claimed this player keeps the seat, and gains the moves.
  const owner = (seat !== null && held.owners[seat]) || playerId;
  if (grows || sits) {
    const owners = withOwner(held.owners, seat ?? -1, owner);
    const keeper = held.keeper === ELSEWHERE && (over || seat === null) ? owner : held.keeper;
    const isNews = grows && owners.some(isPerson);
    const row: RecordRow = { ...held, owners, keeper, ...(grows && { record }), ...(isNews && { waiting: 1 }) };
    const key = await (cursor ? cursor.update(row) : records.add(row));
    if (grows && cursor) await markUnread(settings, row, { row: key, read });
  }
  if (owner !== playerId) return "taken";
  return grows || sits ? "added" : "held";
}
