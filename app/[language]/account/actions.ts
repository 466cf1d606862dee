"use server";

import { z } from "zod";
import { act } from "@/lib/people/accounts/action";
import { currentSignIn, signOut } from "@/lib/people/accounts/auth";
import { changePassword, drawNickname, replaceRecoveryCode, setPublicBoards } from "@/lib/people/adults/account";
import { confirmationSchema, newPasswordSchema, passwordSchema } from "@/lib/people/adults/inputs";
import type { Outcome } from "@/lib/platform/refused";
import { eraseAccount } from "@/lib/teaching/personal-data/erase";

export async function drawNicknameAction(input: unknown): Promise<Outcome<string>> {
  return act(z.unknown(), input, drawNickname);
}

export async function setPublicBoardsAction(input: unknown): Promise<Outcome<void>> {
  return act(z.object({ publicBoards: z.boolean() }), input, setPublicBoards);
}

export async function changePasswordAction(input: unknown): Promise<Outcome<void>> {
  return act(z.object({ password: passwordSchema, newPassword: newPasswordSchema }), input, async (db, viewer, typed) =>
    changePassword(db, viewer, typed, (await currentSignIn()) ?? ""),
  );
}

export async function replaceRecoveryCodeAction(input: unknown): Promise<Outcome<string>> {
  return act(z.object({ password: passwordSchema }), input, (db, viewer, { password }) =>
    replaceRecoveryCode(db, viewer, password),
  );
}

export async function eraseAccountAction(input: unknown): Promise<Outcome<void>> {
  return act(z.object({ password: confirmationSchema, classIds: z.array(z.string()) }), input, eraseAccount);
}

export async function signOutAction(input: unknown): Promise<Outcome<void>> {
  return act(z.unknown(), input, signOut);
}
