import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClassShell } from "@/lib/classes/screens/class-shell";
import { type PrintPageProps, readPrintPage } from "@/lib/print/read-page";
import { PackSheets } from "@/lib/print/screens/pack-sheets";

export const metadata: Metadata = { title: "Match and Mix packs" };

export default async function PacksPage(props: PrintPageProps): Promise<ReactNode> {
  const { taught, query } = await readPrintPage(props);
  return (
    <ClassShell taught={taught} current="print">
      <PackSheets query={query} />
    </ClassShell>
  );
}
