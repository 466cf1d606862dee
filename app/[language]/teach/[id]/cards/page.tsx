import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { readMembers } from "@/lib/people/classes/register";
import { CardSheets } from "@/lib/people/classes/screens/card-sheets";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { publicUrl } from "@/lib/platform/address";
import type { ReportPageProps } from "@/lib/teaching/scope";

export const metadata: Metadata = { title: "Sign-in cards" };

export default async function CardsPage({ params, searchParams }: ReportPageProps): Promise<ReactNode> {
  const [{ id }, query] = await Promise.all([params, searchParams]);
  const cards = await read((db, viewer) => readMembers(db, viewer, id, query));
  return (
    <ClassShell taught={cards.taught} current="print">
      <CardSheets {...cards} url={await publicUrl()} />
    </ClassShell>
  );
}
