import type { ReactNode } from "react";
import { withNext } from "@/lib/people/accounts/next-path";
import type { SignUpRequest } from "@/lib/people/adults/sign-up";
import type { SignedInAdult } from "@/lib/people/adults/signed-in";
import { wordsOf } from "@/lib/platform/language/words";
import type { Action } from "@/lib/platform/refused";
import { Panel } from "@/lib/ui/panel";
import { EmailEntry, NewPasswordEntry } from "./form";
import { SignInForm } from "./sign-in-form";
import { OtherWay, SchoolButton, SignInPage } from "./sign-in-page";

const WORDS = wordsOf("adultSignIn");

interface SignUpScreenProps {
  readonly action: Action<unknown, SignedInAdult>;
  readonly signUpRequest: SignUpRequest;
  /** Whether this visitor may sign up with a password. */
  readonly open: boolean;
}

export function SignUpScreen({ action, signUpRequest: { signUp, next }, open }: SignUpScreenProps): ReactNode {
  const above = (
    <>
      {open ? (
        <p className="text-soft">{WORDS.signUp.about}</p>
      ) : (
        <Panel look="tinted">{signUp !== "open" && WORDS.signUp.instead[signUp]}</Panel>
      )}
      <SchoolButton next={next} />
    </>
  );
  const below = (
    <>
      <OtherWay ask={WORDS.signUp.haveAccount} href={withNext("/sign-in/adult", next)}>
        {WORDS.signIn}
      </OtherWay>
      <OtherWay ask={WORDS.signUp.whatIsStored} href="/privacy">
        {WORDS.signUp.privacy}
      </OtherWay>
    </>
  );
  // Signing up renders the page again, by when an invitation is spent. The form stays mounted, to show the recovery code.
  return (
    <SignInPage title={WORDS.signUp.title}>
      <SignInForm action={action} next={next} button={WORDS.signUp.submit} above={above} below={below}>
        {open && (
          <>
            <EmailEntry note={WORDS.signUp.emailNote} />
            <NewPasswordEntry />
          </>
        )}
      </SignInForm>
    </SignInPage>
  );
}
