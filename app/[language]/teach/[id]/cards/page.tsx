import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { readMembers } from "@/lib/people/classes/register";
import { CardSheets } from "@/lib/people/classes/screens/card-sheets";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { publicUrl } from "@/lib/platform/address";
import { wordsOf } from "@/lib/platform/language/words";
import type { ReportPageProps } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";

const WORDS = wordsOf("signInCards");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

async function CardsPage({ params, searchParams }: ReportPageProps): Promise<ReactNode> {
  const [{ id }, query] = await Promise.all([params, searchParams]);
  const cards = await read((db, viewer) => readMembers(db, viewer, id, query));
  return (
    <ClassShell taught={cards.taught} current="print">
      <CardSheets {...cards} url={await publicUrl()} />
    </ClassShell>
  );
}

export default withOwnWords(CardsPage);
