import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClassShell } from "@/lib/classes/screens/class-shell";
import { type PrintPageProps, readPrintPage } from "@/lib/print/read-page";
import { DeckSheets } from "@/lib/print/screens/deck-sheets";
import { publicUrl } from "@/lib/server/address";

export const metadata: Metadata = { title: "The Adsumudi deck" };

export default async function DeckPage(props: PrintPageProps): Promise<ReactNode> {
  const { taught, query } = await readPrintPage(props);
  return (
    <ClassShell taught={taught} current="print">
      <DeckSheets query={query} url={await publicUrl()} />
    </ClassShell>
  );
}
