/** Making and removing a family's players. */
import { FAMILY_PREFIX } from "@/lib/people/accounts/playing-cookie";
import { wordsOf } from "@/lib/platform/language/words";
import { Refused } from "@/lib/platform/refused";
import { addSettings, changeStores, dropSettings, type Stores, settingsOf } from "@/lib/play/device/belongings";
import { newId } from "@/lib/play/device/chance";
import { FAMILY, type FamilyPlayer } from "@/lib/play/device/family";
import { loadFeats } from "@/lib/play/device/feats";
import { chosenLanguage, forgetLanguage, inheritLanguage } from "@/lib/play/device/language";
import type { Settings } from "@/lib/play/device/learning/marks";
import { seatIn } from "@/lib/play/device/learning/snapshot";
import { GUEST } from "@/lib/play/device/playing";
import { saveLastMoves } from "@/lib/play/device/records";
import { ELSEWHERE, keyOf, type RecordRow } from "@/lib/play/device/storage";
import { NOTE } from "@/lib/play/device/support-note";
import { allRows, isTheirs, latestRows, withOwner } from "./rows";

const WORDS = wordsOf("familyStorage");

export const MOST_PLAYERS = 6;

export async function familyIn(settings: Settings): Promise<readonly FamilyPlayer[]> {
  return ((await settings.get(FAMILY)) ?? []) as FamilyPlayer[];
}

/** Puts a player on the device's list, unless they are on it. */
export async function enlist(settings: Settings, player: FamilyPlayer): Promise<void> {
  const family = await familyIn(settings);
  if (family.some(({ id }) => id === player.id)) return;
  if (family.length >= MOST_PLAYERS) throw new Refused("full", WORDS.full({ most: MOST_PLAYERS }));
  await settings.put([...family, player], FAMILY);
}

/** Takes a player off the list, with their settings. */
export async function delist(settings: Settings, playerId: string): Promise<void> {
  const others = (await familyIn(settings)).filter(({ id }) => id !== playerId);
  await Promise.all([settings.put(others, FAMILY), dropSettings(settings, playerId)]);
}

/** Whether the guest has made a move here, or found anything. */
export async function guestHasPlayed(): Promise<boolean> {
  await saveLastMoves();
  return (await loadFeats(GUEST)).length > 0 || (await latestRows(GUEST, 1, hasBegun)).length > 0;
}

const hasBegun = ({ record }: RecordRow): boolean => record.events.length > 0;

/** With `wasGuest`, all that was the guest's becomes theirs, and the next guest starts afresh. */
export async function addPlayer(name: string, wasGuest = false): Promise<FamilyPlayer> {
  const player = { id: FAMILY_PREFIX + newId(), name };
  await saveLastMoves();
  await changeStores(async (stores) => {
    await enlist(stores.settings, player);
    if (wasGuest) await takeOverGuest(stores, player.id);
  });
  // The guest keeps it too, so that the device does not change language when this player leaves.
  if (wasGuest) inheritLanguage(player.id, chosenLanguage(GUEST));
  return player;
}

async function takeOverGuest({ records, settings }: Stores, playerId: string): Promise<void> {
  const rows = (await allRows(records)).filter(({ row }) => row.keeper === GUEST);
  await Promise.all(
    rows.map(({ key, row }) =>
      records.put({ ...row, keeper: playerId, owners: withOwner(row.owners, seatIn(row, GUEST), playerId) }, key),
    ),
  );
  await addSettings(settings, playerId, await settingsOf(settings, GUEST));
  await dropSettings(settings, GUEST);
}

/** Erases all that is theirs. A game that they shared stays for the others, with a guest in their seat. */
export async function removePlayer(playerId: string): Promise<void> {
  await changeStores(async ({ records, settings }) => {
    const rows = (await allRows(records)).filter(({ row }) => isTheirs(row, playerId));
    const changes = rows.map(({ key, row }) => {
      const owners = row.owners.map((owner) => (owner === playerId ? null : owner));
      const isOthers = ![playerId, ELSEWHERE, GUEST].includes(row.keeper);
      const heir = isOthers ? row.keeper : owners.find((owner) => owner !== null);
      if (!heir) return records.delete(key);
      return records.put({ ...row, owners, keeper: row.keeper === playerId ? heir : row.keeper }, key);
    });
    await Promise.all([...changes, delist(settings, playerId)]);
  });
  for (const key of Object.keys(localStorage)) if (key.startsWith(keyOf(playerId, ""))) localStorage.removeItem(key);
  localStorage.removeItem(NOTE + playerId);
  forgetLanguage(playerId);
}
