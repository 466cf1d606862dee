import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireAdult } from "@/lib/accounts/person";
import { nextPath } from "@/lib/adults/next-path";
import { BackFromSchool } from "@/lib/adults/screens/entrance";
import { Porch } from "@/lib/adults/screens/porch";
import { read } from "@/lib/server/read";
import { arriveAdultAction } from "../../adult/actions";

export const metadata: Metadata = { title: "Signing in" };

export default async function BackFromSchoolPage({
  searchParams,
}: {
  readonly searchParams: Promise<{ next?: unknown }>;
}): Promise<ReactNode> {
  await read(async (_, viewer) => requireAdult(viewer));
  return (
    <Porch title="Signing in">
      <BackFromSchool action={arriveAdultAction} next={nextPath((await searchParams).next)} />
    </Porch>
  );
}
