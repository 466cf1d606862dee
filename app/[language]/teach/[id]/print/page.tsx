import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import { readPrintPage } from "@/lib/teaching/print/read-page";
import { PrintMenu, printoutFor } from "@/lib/teaching/print/screens/print-menu";
import type { ReportPageProps } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";

const WORDS = wordsOf("printMenu");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

async function PrintPage(props: ReportPageProps): Promise<ReactNode> {
  const { taught, query } = await readPrintPage(props);
  const printout = printoutFor(taught.id, query);
  if (printout) redirect(localPath(printout));
  return (
    <ClassShell taught={taught} current="print">
      <PrintMenu classId={taught.id} />
    </ClassShell>
  );
}

export default withOwnWords(PrintPage);
