/** A family's player becomes a pupil's, if the pupil who is playing says that it is theirs. */
import { addSettings, changeStores, settingsOf } from "@/lib/play/device/belongings";
import { chosenLanguage, forgetLanguage, inheritLanguage } from "@/lib/play/device/language";
import { type Mark, markKey } from "@/lib/play/device/learning/marks";
import { doubtSnapshot } from "@/lib/play/device/learning/snapshot";
import { announce } from "@/lib/play/device/outbox/watch";
import { playingId } from "@/lib/play/device/playing";
import type { RecordRow } from "@/lib/play/device/storage";
import { SUPPORT } from "@/lib/play/device/support";
import { delist } from "./players";
import { allRows, isTheirs } from "./rows";

/**
 * Their games go into the outbox as the pupil's, and their feats and settings join the pupil's own. Support stays
 * behind, since a pupil's is the teacher's to set. The player is then gone, so a second claim finds nothing.
 */
export async function claimPlayer(playerId: string): Promise<void> {
  const pupilId = playingId();
  await changeStores(async ({ records, settings }) => {
    async function take(key: number, row: RecordRow): Promise<void> {
      const keeper = row.keeper === playerId ? pupilId : row.keeper;
      // Nobody has two seats, so where the pupil played against this player, its seat becomes a guest's.
      const gainsSeat = row.owners.includes(playerId) && !row.owners.includes(pupilId);
      const owners = row.owners.map((owner) => (owner !== playerId ? owner : gainsSeat ? pupilId : null));
      const isNews = gainsSeat && row.record.events.length > 0;
      await records.put({ ...row, keeper, owners, ...(isNews && { waiting: 1 }) }, key);
      if (isNews) await settings.put({ row: key, read: 0 } satisfies Mark, markKey(pupilId, key));
    }

    const rows = (await allRows(records)).filter(({ row }) => isTheirs(row, playerId));
    await Promise.all(rows.map(({ key, row }) => take(key, row)));
    const { [SUPPORT]: _, ...brought } = await settingsOf(settings, playerId);
    await addSettings(settings, pupilId, brought);
    // The same player may have been claimed on another device, and so be in the pupil's learner already.
    await doubtSnapshot(settings, pupilId);
    await delist(settings, playerId);
  });
  inheritLanguage(pupilId, chosenLanguage(playerId));
  forgetLanguage(playerId);
  announce("played");
}
