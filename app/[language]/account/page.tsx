import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { readAccount } from "@/lib/people/adults/account";
import { AccountScreen } from "@/lib/play/players/adults/account-screen";
import {
  changePasswordAction,
  drawNicknameAction,
  eraseAccountAction,
  replaceRecoveryCodeAction,
  setPublicBoardsAction,
  signOutAction,
} from "./actions";

export const metadata: Metadata = { title: "Your account" };

export default async function AccountPage(): Promise<ReactNode> {
  return (
    <AccountScreen
      account={await read(readAccount)}
      drawNickname={drawNicknameAction}
      setPublicBoards={setPublicBoardsAction}
      changePassword={changePasswordAction}
      replaceRecoveryCode={replaceRecoveryCodeAction}
      eraseAccount={eraseAccountAction}
      signOut={signOutAction}
    />
  );
}
