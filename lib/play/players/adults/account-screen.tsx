import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { Account } from "@/lib/people/adults/account";
import { wordsOf } from "@/lib/platform/language/words";
import type { Action } from "@/lib/platform/refused";
import { ButtonLink } from "@/lib/ui/button";
import { PageShell } from "@/lib/ui/page-shell";
import { EraseRow, NicknameRow, PasswordRow, PublicBoardsRow, RecoveryRow, Row, SignOutButton } from "./account-rows";
import { OtherWay } from "./sign-in-page";

const WORDS = wordsOf("account");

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
      title={WORDS.title}
      back={{ href: "/teach", label: WORDS.yourClasses }}
      className="mx-auto flex w-full max-w-3xl flex-col gap-3"
    >
      <Row
        title={account.bySchool ? WORDS.signedInBySchool : WORDS.signedIn}
        about={<bdi dir="ltr">{account.email}</bdi>}
      >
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
      <Row title={WORDS.data.title} about={WORDS.data.about}>
        <ButtonLink size="small" href="/account/export">
          <Download /> {WORDS.data.download}
        </ButtonLink>
      </Row>
      <EraseRow account={account} action={actions.eraseAccount} />
      <OtherWay ask={WORDS.whatIsStored} href="/privacy">
        {WORDS.privacy}
      </OtherWay>
    </PageShell>
  );
}
