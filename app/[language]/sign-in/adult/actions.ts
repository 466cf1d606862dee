"use server";

import { z } from "zod";
import { act } from "@/lib/people/accounts/action";
import { nextPath } from "@/lib/people/accounts/next-path";
import { requireAdult } from "@/lib/people/accounts/person";
import { issueProfile } from "@/lib/people/accounts/upload-tokens";
import { emailSchema, passwordSchema } from "@/lib/people/adults/inputs";
import { provePassword } from "@/lib/people/adults/sign-in";
import { type SignedInAdult, signInAdult } from "@/lib/people/adults/signed-in";
import type { Outcome } from "@/lib/platform/refused";

const going = z.object({ next: z.string().optional() });

export async function signInAdultAction(input: unknown): Promise<Outcome<SignedInAdult>> {
  return act(going.extend({ email: emailSchema, password: passwordSchema }), input, async (db, _, typed) =>
    signInAdult(db, { personId: await provePassword(db, typed), next: nextPath(typed.next) }),
  );
}

/** For an adult whose cookie is already set, but whose device has yet to hear of it. */
export async function arriveAdultAction(input: unknown): Promise<Outcome<SignedInAdult>> {
  return act(going, input, async (db, viewer, { next }) => ({
    profile: await issueProfile(db, requireAdult(viewer)),
    next: nextPath(next),
  }));
}
