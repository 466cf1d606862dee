import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { readAccount } from "@/lib/people/adults/account";
import { wordsOf } from "@/lib/platform/language/words";
import { AccountScreen } from "@/lib/play/players/adults/account-screen";
import {
  changePasswordAction,
  drawNicknameAction,
  eraseAccountAction,
  replaceRecoveryCodeAction,
  setPublicBoardsAction,
  signOutAction,
} from "./actions";

const WORDS = wordsOf("account");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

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
