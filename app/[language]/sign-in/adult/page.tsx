import type { Metadata } from "next";
import type { ReactNode } from "react";
import { nextPath, withNext } from "@/lib/people/accounts/next-path";
import { schoolProblemWords } from "@/lib/people/adults/school";
import { wordsOf } from "@/lib/platform/language/words";
import type { QueryProps } from "@/lib/platform/query";
import { EmailEntry, PasswordEntry } from "@/lib/play/players/adults/form";
import { SignInForm } from "@/lib/play/players/adults/sign-in-form";
import { OtherWay, SchoolButton, SignInPage } from "@/lib/play/players/adults/sign-in-page";
import { withOwnWords } from "@/lib/ui/own-words";
import { Problem } from "@/lib/ui/problem";
import { signInAdultAction } from "./actions";

const WORDS = wordsOf("adultSignIn");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

async function AdultSignInPage({ searchParams }: QueryProps): Promise<ReactNode> {
  const query = await searchParams;
  const next = nextPath(query.next);
  return (
    <SignInPage title={WORDS.title}>
      <Problem>{schoolProblemWords(query.problem)}</Problem>
      <SchoolButton next={next} />
      <SignInForm action={signInAdultAction} next={next} button={WORDS.signIn}>
        <EmailEntry />
        <PasswordEntry />
      </SignInForm>
      <OtherWay ask={WORDS.newHere} href={withNext("/sign-up", next)}>
        {WORDS.signUp.title}
      </OtherWay>
      <OtherWay ask={WORDS.forgot} href={withNext("/recover", next)}>
        {WORDS.useRecoveryCode}
      </OtherWay>
      <OtherWay ask={WORDS.aPupil} href="/sign-in">
        {WORDS.useClassCode}
      </OtherWay>
    </SignInPage>
  );
}

export default withOwnWords(AdultSignInPage);
