import type { Metadata } from "next";
import type { ReactNode } from "react";
import { nextPath } from "@/lib/people/accounts/next-path";
import { requireAdult } from "@/lib/people/accounts/person";
import { read } from "@/lib/people/accounts/read";
import { wordsOf } from "@/lib/platform/language/words";
import type { QueryProps } from "@/lib/platform/query";
import { BackFromSchool } from "@/lib/play/players/adults/sign-in-form";
import { SignInPage } from "@/lib/play/players/adults/sign-in-page";
import { arriveAdultAction } from "../../adult/actions";

const WORDS = wordsOf("adultSignIn");

export function generateMetadata(): Metadata {
  return { title: WORDS.signingIn };
}

export default async function BackFromSchoolPage({ searchParams }: QueryProps): Promise<ReactNode> {
  await read(async (_, viewer) => requireAdult(viewer));
  return (
    <SignInPage title={WORDS.signingIn}>
      <BackFromSchool action={arriveAdultAction} next={nextPath((await searchParams).next)} />
    </SignInPage>
  );
}
