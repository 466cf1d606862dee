/** The pupils and the class that a device knows. */

import { currentLanguage } from "#reader";
import { nicknameWords } from "@/lib/people/accounts/nickname-words";
import type { ClassKey } from "@/lib/people/pupils/protocol";
import { CLASS } from "@/lib/play/device/belongings";
import { passesCheck } from "@/lib/play/device/picture-check";
import { getProfile, keepProfile, listProfiles } from "@/lib/play/device/profiles";
import { type StoredProfile, withStorage } from "@/lib/play/device/storage";
import type { SignInFailure } from "./ask";

const FREE_MISSES = 5;
const PAUSE_SECONDS = 30;

/** The pupils who can sign in on this device with no server. Never an adult. Namesakes are told apart by their nicknames. */
export async function knownPupils(): Promise<StoredProfile[]> {
  const known = (await listProfiles().catch(() => [])).filter(canBeChosen);
  return known
    .map((pupil) => {
      const shared = known.some(({ id, name }) => name === pupil.name && id !== pupil.id);
      return shared ? { ...pupil, name: `${pupil.name} (${nicknameWords(pupil.nickname)})` } : pupil;
    })
    .sort((one, other) => one.name.localeCompare(other.name, currentLanguage().locale));
}

function canBeChosen({ kind, check, retired }: StoredProfile): boolean {
  return kind === "pupil" && check !== null && !retired;
}

/** Null if these are the pupil's pictures, as far as this device knows. */
export async function checkHere(pupilId: string, pictures: readonly number[]): Promise<SignInFailure | null> {
  const pupil = await getProfile(pupilId).catch(() => undefined);
  if (!pupil?.check || !canBeChosen(pupil)) return { ok: false, code: "unknown-here" };
  const { count, at } = pupil.misses ?? { count: 0, at: 0 };
  // Either way round, so that a clock that was put back does not make the pause longer.
  if (count >= FREE_MISSES && Math.abs(Date.now() - at) < PAUSE_SECONDS * 1000) {
    return { ok: false, code: "paused", secondsLeft: PAUSE_SECONDS };
  }
  const right = passesCheck(pupil.check, pictures);
  await keepProfile({ ...pupil, misses: { count: right ? 0 : count + 1, at: Date.now() } }).catch(() => undefined);
  return right ? null : { ok: false, code: "wrong-pictures" };
}

/** The class belongs to the device, whoever is playing. Where storage is blocked, its code is typed each time. */
export async function recallClass(): Promise<ClassKey | null> {
  const key = await withStorage((database) => database.get("settings", CLASS)).catch(() => null);
  return (key as ClassKey | undefined) ?? null;
}

export async function rememberClass(key: ClassKey | null): Promise<void> {
  await withStorage((database) => database.put("settings", key, CLASS)).catch(() => undefined);
}
