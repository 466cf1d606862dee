import type { Profile } from "@/lib/people/accounts/person";
import { adoptLanguage } from "./language";
import { followSupport } from "./page-support";
import { makeCheck } from "./picture-check";
import { GUEST, setPlaying } from "./playing";
import { keepProfile } from "./profiles";

/**
 * Makes someone who has just signed in the player, from the next page load. With their pictures, a pupil can be
 * chosen here again offline. It never fails: where storage is blocked, they are signed in all the same.
 */
export async function arrive(profile: Profile, pictures?: readonly number[]): Promise<void> {
  const check = pictures && profile.kind === "pupil" ? makeCheck(pictures) : null;
  await keepProfile({ ...profile, check }).catch(() => undefined);
  await followSupport(profile.id);
  adoptLanguage(profile.id, profile.settings.language);
  setPlaying(profile.id);
}

/** Makes a guest the player, from the next page load. The server ends the sign-in when it next hears from here. */
export function depart(): void {
  setPlaying(GUEST);
}
