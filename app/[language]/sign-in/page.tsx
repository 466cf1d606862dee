import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SignInScreen } from "@/lib/play/players/pupils/sign-in-screen";

export const metadata: Metadata = { title: "Sign in" };

export default function SignInPage(): ReactNode {
  return <SignInScreen />;
}
