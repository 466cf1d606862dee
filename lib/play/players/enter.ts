/** Signing a pupil, a guest or a family's player in on this device. Each function returns the failure, or else opens the next page. */

import { nextPath } from "@/lib/people/accounts/next-path";
import type { SignedInPupil } from "@/lib/people/pupils/protocol";
import { arrive, depart } from "@/lib/play/device/arrive";
import { pathForPlayer } from "@/lib/play/device/language";
import { setPlaying } from "@/lib/play/device/playing";
import { type Answer, ask, type SignInFailure, UNREACHABLE } from "./ask";
import { checkHere, knownPupils } from "./known";

/** How long to wait for the server when the device could check the pictures itself. */
const SHORT_TIMEOUT_MS = 5_000;

/** The server's word is final. Only when it gives none does the device check for itself. */
export async function enterByPictures(pupilId: string, pictures: readonly number[]): Promise<SignInFailure | null> {
  const known = (await knownPupils()).some(({ id }) => id === pupilId);
  const answer = await ask("pictures", { pupilId, pictures }, known ? SHORT_TIMEOUT_MS : undefined);
  if (answer !== UNREACHABLE || !known) return enter(answer);
  const failure = await checkHere(pupilId, pictures);
  if (failure) return failure;
  setPlaying(pupilId);
  return goOn();
}

export async function enterByCard(secret: string): Promise<SignInFailure | null> {
  return enter(await ask("card", { secret }));
}

export function enterAsGuest(): void {
  depart();
  goOn();
}

export function enterAsFamily(playerId: string): void {
  setPlaying(playerId);
  goOn();
}

async function enter(answer: Answer<SignedInPupil>): Promise<SignInFailure | null> {
  if (!answer.ok) return answer;
  await arrive(answer.value.profile, answer.value.pictures);
  return goOn();
}

/** Where the link to this page asked to be led after signing in. */
export function askedPath(home?: string): string {
  return nextPath(new URLSearchParams(location.search).get("next"), home);
}

function goOn(): null {
  location.replace(pathForPlayer(askedPath("/")));
  return null;
}
