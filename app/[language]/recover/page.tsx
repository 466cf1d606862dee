import type { Metadata } from "next";
import type { ReactNode } from "react";
import { nextPath, withNext } from "@/lib/people/accounts/next-path";
import type { QueryProps } from "@/lib/platform/query";
import { EmailEntry, Entry, NewPasswordEntry } from "@/lib/play/players/adults/form";
import { SignInForm } from "@/lib/play/players/adults/sign-in-form";
import { OtherWay, SignInPage } from "@/lib/play/players/adults/sign-in-page";
import { recoverAction } from "./actions";

export const metadata: Metadata = { title: "Set a new password" };

export default async function RecoverPage({ searchParams }: QueryProps): Promise<ReactNode> {
  const next = nextPath((await searchParams).next);
  const below = (
    <>
      <p className="text-center text-soft">Lost the code too? Whoever runs this server can give you a new password.</p>
      <OtherWay ask="Remembered it?" href={withNext("/sign-in/adult", next)}>
        Sign in
      </OtherWay>
    </>
  );
  return (
    <SignInPage title="Set a new password">
      <SignInForm action={recoverAction} next={next} button="Set my password" below={below}>
        <EmailEntry />
        <Entry
          name="code"
          label="Recovery code"
          note="The 20 letters that you were asked to keep."
          autoComplete="off"
          autoCapitalize="characters"
        />
        <NewPasswordEntry label="New password" />
      </SignInForm>
    </SignInPage>
  );
}
