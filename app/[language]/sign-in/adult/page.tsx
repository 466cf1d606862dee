import type { Metadata } from "next";
import type { ReactNode } from "react";
import { nextPath, withNext } from "@/lib/people/accounts/next-path";
import { schoolProblemWords } from "@/lib/people/adults/school";
import type { QueryProps } from "@/lib/platform/query";
import { EmailEntry, PasswordEntry } from "@/lib/play/players/adults/form";
import { SignInForm } from "@/lib/play/players/adults/sign-in-form";
import { OtherWay, SchoolButton, SignInPage } from "@/lib/play/players/adults/sign-in-page";
import { Problem } from "@/lib/ui/problem";
import { signInAdultAction } from "./actions";

export const metadata: Metadata = { title: "Adults sign in" };

export default async function AdultSignInPage({ searchParams }: QueryProps): Promise<ReactNode> {
  const query = await searchParams;
  const next = nextPath(query.next);
  return (
    <SignInPage title="Adults sign in">
      <Problem>{schoolProblemWords(query.problem)}</Problem>
      <SchoolButton next={next} />
      <SignInForm action={signInAdultAction} next={next} button="Sign in">
        <EmailEntry />
        <PasswordEntry />
      </SignInForm>
      <OtherWay ask="New here?" href={withNext("/sign-up", next)}>
        Sign up
      </OtherWay>
      <OtherWay ask="Forgot your password?" href={withNext("/recover", next)}>
        Use your recovery code
      </OtherWay>
      <OtherWay ask="A pupil?" href="/sign-in">
        Sign in with your class code
      </OtherWay>
    </SignInPage>
  );
}
