import type { Metadata } from "next";
import type { ReactNode } from "react";
import { nextPath } from "@/lib/people/accounts/next-path";
import { requireAdult } from "@/lib/people/accounts/person";
import { read } from "@/lib/people/accounts/read";
import type { QueryProps } from "@/lib/platform/query";
import { BackFromSchool } from "@/lib/play/players/adults/sign-in-form";
import { SignInPage } from "@/lib/play/players/adults/sign-in-page";
import { arriveAdultAction } from "../../adult/actions";

export const metadata: Metadata = { title: "Signing in" };

export default async function BackFromSchoolPage({ searchParams }: QueryProps): Promise<ReactNode> {
  await read(async (_, viewer) => requireAdult(viewer));
  return (
    <SignInPage title="Signing in">
      <BackFromSchool action={arriveAdultAction} next={nextPath((await searchParams).next)} />
    </SignInPage>
  );
}
