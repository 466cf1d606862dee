import type { NameList, ProfileStatus, SignedInPupil } from "@/lib/people/pupils/protocol";

interface Answers {
  class: NameList;
  pictures: SignedInPupil;
  card: SignedInPupil;
  standing: { standings: ProfileStatus[] };
}

/** The routes answer in English, so only the code is kept. `problemInWords` says it in the reader's language. */
export interface SignInFailure {
  readonly ok: false;
  readonly code: string;
  /** Of a pause. */
  readonly secondsLeft?: number;
}

export type Answer<Value> = { readonly ok: true; readonly value: Value } | SignInFailure;

export const UNREACHABLE: SignInFailure = { ok: false, code: "unreachable" };

/**
 * Asks a sign-in route, waiting `timeoutMs` at most. Whatever is not the server's own answer, such as a
 * proxy's error or a network's welcome page, counts as no answer. These are routes because a server action
 * cannot be given up on, and fails from a page that was stored by an older build.
 */
export async function ask<Route extends keyof Answers>(
  route: Route,
  body: object,
  timeoutMs = 30_000,
): Promise<Answer<Answers[Route]>> {
  try {
    const response = await fetch(`/api/v1/sign-in/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
    const answer = await response.json();
    if (response.ok) return { ok: true, value: answer };
    if (response.status >= 500 || !answer.error.code) return UNREACHABLE;
    return { ok: false, code: answer.error.code, secondsLeft: Number(response.headers.get("Retry-After")) };
  } catch {
    return UNREACHABLE;
  }
}
