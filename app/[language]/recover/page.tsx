import type { Metadata } from "next";
import type { ReactNode } from "react";
import { nextPath, withNext } from "@/lib/people/accounts/next-path";
import { wordsOf } from "@/lib/platform/language/words";
import type { QueryProps } from "@/lib/platform/query";
import { EmailEntry, Entry, NewPasswordEntry } from "@/lib/play/players/adults/form";
import { SignInForm } from "@/lib/play/players/adults/sign-in-form";
import { OtherWay, SignInPage } from "@/lib/play/players/adults/sign-in-page";
import { recoverAction } from "./actions";

const WORDS = wordsOf("adultSignIn");

export function generateMetadata(): Metadata {
  return { title: WORDS.recover.title };
}

export default async function RecoverPage({ searchParams }: QueryProps): Promise<ReactNode> {
  const next = nextPath((await searchParams).next);
  const below = (
    <>
      <p className="text-center text-soft">{WORDS.recover.lostCode}</p>
      <OtherWay ask={WORDS.recover.remembered} href={withNext("/sign-in/adult", next)}>
        {WORDS.signIn}
      </OtherWay>
    </>
  );
  return (
    <SignInPage title={WORDS.recover.title}>
      <SignInForm action={recoverAction} next={next} button={WORDS.recover.submit} below={below}>
        <EmailEntry />
        <Entry
          name="code"
          label={WORDS.recover.code}
          note={WORDS.recover.codeNote}
          autoComplete="off"
          autoCapitalize="characters"
        />
        <NewPasswordEntry label={WORDS.recover.newPassword} />
      </SignInForm>
    </SignInPage>
  );
}
