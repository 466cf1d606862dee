import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { wordsOf } from "@/lib/platform/language/words";
import { PackSheets } from "@/lib/teaching/match-and-mix/pack-sheets";
import { readPrintPage } from "@/lib/teaching/print/read-page";
import type { ReportPageProps } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";

const WORDS = wordsOf("packSheets");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

async function PacksPage(props: ReportPageProps): Promise<ReactNode> {
  const { taught, query } = await readPrintPage(props);
  return (
    <ClassShell taught={taught} current="print">
      <PackSheets query={query} />
    </ClassShell>
  );
}

export default withOwnWords(PacksPage);
