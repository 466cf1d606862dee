import type { Metadata } from "next";
import type { ReactNode } from "react";
import { readAccount } from "@/lib/adults/account";
import { withNext } from "@/lib/adults/next-path";
import { AccountScreen } from "@/lib/adults/screens/account-screen";
import { read } from "@/lib/server/read";
import {
  changePasswordAction,
  drawNicknameAction,
  eraseAccountAction,
  replaceRecoveryCodeAction,
  signOutAction,
} from "./actions";

export const metadata: Metadata = { title: "Your account" };

export default async function AccountPage(): Promise<ReactNode> {
  return (
    <AccountScreen
      account={await read(readAccount, withNext("/sign-in/adult", "/account"))}
      drawNickname={drawNicknameAction}
      changePassword={changePasswordAction}
      replaceRecoveryCode={replaceRecoveryCodeAction}
      eraseAccount={eraseAccountAction}
      signOut={signOutAction}
    />
  );
}
