import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { SignInScreen } from "@/lib/play/players/pupils/sign-in-screen";

const WORDS = wordsOf("pupilSignIn");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default function SignInPage(): ReactNode {
  return <SignInScreen />;
}
