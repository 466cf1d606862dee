import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { readSignUpRequest, signUpAllowedBy } from "@/lib/people/adults/sign-up";
import { wordsOf } from "@/lib/platform/language/words";
import type { QueryProps } from "@/lib/platform/query";
import { SignUpScreen } from "@/lib/play/players/adults/sign-up-screen";
import { signUpAction } from "./actions";

const WORDS = wordsOf("adultSignIn");

export function generateMetadata(): Metadata {
  return { title: WORDS.signUp.title };
}

export default async function SignUpPage({ searchParams }: QueryProps): Promise<ReactNode> {
  const signUpRequest = await readSignUpRequest((await searchParams).next);
  const open = (await read((db) => signUpAllowedBy(db, signUpRequest, "password"))) !== null;
  return <SignUpScreen action={signUpAction} signUpRequest={signUpRequest} open={open} />;
}
