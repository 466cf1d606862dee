import { forgetLanguage } from "@/lib/play/device/language";
import { followSupport } from "@/lib/play/device/page-support";
import { isPerson } from "@/lib/play/device/playing";
import { ELSEWHERE, withStorage } from "@/lib/play/device/storage";

/**
 * Takes someone off this device: their name, their pictures, their settings and the play that the server has. Work that
 * is still waiting stays, out of sight, with the token that sends it. Call it again later to clear that away too.
 */
export async function forget(personId: string): Promise<void> {
  await withStorage(async (database) => {
    const transaction = database.transaction(["profiles", "records", "settings"], "readwrite");

    async function clear(): Promise<void> {
      let tokenNeeded = false;
      for await (const row of transaction.objectStore("records")) {
        const { keeper, owners, waiting } = row.value;
        // A game that someone else keeps may yet go on, with this person's seat in it.
        const keeps = keeper === personId || (keeper === ELSEWHERE && owners.includes(personId));
        // A family's player has no other copy.
        const isFamilys = owners.some((owner) => owner && !isPerson(owner));
        if (keeps && !waiting && !isFamilys) await row.delete();
        else tokenNeeded ||= keeper === personId || owners.includes(personId);
      }
      await transaction.objectStore("settings").delete(IDBKeyRange.bound(`${personId}/`, `${personId}/\uffff`));

      const profiles = transaction.objectStore("profiles");
      const profile = await profiles.get(personId);
      if (!profile || !tokenNeeded) return profiles.delete(personId);
      const { id, kind, token } = profile;
      await profiles.put({ id, kind, token, name: "", nickname: "", settings: {}, check: null, retired: "forgotten" });
    }

    await Promise.all([clear(), transaction.done]);
  });
  forgetLanguage(personId);
  await followSupport(personId);
}
