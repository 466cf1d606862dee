import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { Account } from "@/lib/people/adults/account";
import type { Action } from "@/lib/platform/refused";
import { ButtonLink } from "@/lib/ui/button";
import { PageShell } from "@/lib/ui/page-shell";
import { EraseRow, NicknameRow, PasswordRow, PublicBoardsRow, RecoveryRow, Row, SignOutButton } from "./account-rows";
import { OtherWay } from "./sign-in-page";

interface AccountScreenProps {
  readonly account: Account;
  readonly drawNickname: Action<unknown, string>;
  readonly setPublicBoards: Action<unknown>;
  readonly changePassword: Action<unknown>;
  readonly replaceRecoveryCode: Action<unknown, string>;
  readonly eraseAccount: Action<unknown>;
  readonly signOut: Action<unknown>;
}

export function AccountScreen({ account, ...actions }: AccountScreenProps): ReactNode {
  return (
    <PageShell
      title="Your account"
      back={{ href: "/teach", label: "Your classes" }}
      className="mx-auto flex w-full max-w-3xl flex-col gap-3"
    >
      <Row title={account.bySchool ? "Signed in through your school" : "Signed in"} about={account.email}>
        <SignOutButton action={actions.signOut} />
      </Row>
      <NicknameRow first={account.nickname} action={actions.drawNickname} />
      <PublicBoardsRow first={account.publicBoards} action={actions.setPublicBoards} />
      {!account.bySchool && (
        <>
          <PasswordRow action={actions.changePassword} />
          <RecoveryRow held={account.hasRecoveryCode} action={actions.replaceRecoveryCode} />
        </>
      )}
      <Row title="Your data" about="Your account, the names of your classes and your own games, as a JSON file.">
        <ButtonLink size="small" href="/account/export">
          <Download /> Download my data
        </ButtonLink>
      </Row>
      <EraseRow account={account} action={actions.eraseAccount} />
      <OtherWay ask="What is stored?" href="/privacy">
        Privacy
      </OtherWay>
    </PageShell>
  );
}
