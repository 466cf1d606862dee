import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { publicUrl } from "@/lib/platform/address";
import { wordsOf } from "@/lib/platform/language/words";
import { DeckSheets } from "@/lib/teaching/adsumudi/print/deck-sheets";
import { readPrintPage } from "@/lib/teaching/print/read-page";
import type { ReportPageProps } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";

const WORDS = wordsOf("deckSheets");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

async function DeckPage(props: ReportPageProps): Promise<ReactNode> {
  const { taught, query } = await readPrintPage(props);
  return (
    <ClassShell taught={taught} current="print">
      <DeckSheets query={query} url={await publicUrl()} />
    </ClassShell>
  );
}

export default withOwnWords(DeckPage);
