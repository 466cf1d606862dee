import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FactsScreen } from "@/lib/play/facts/facts-screen";
import { FACTS_WORDS } from "@/lib/play/facts/words";
import { PageShell } from "@/lib/ui/page-shell";

export function generateMetadata(): Metadata {
  return { title: FACTS_WORDS.title };
}

export default function FactsPage(): ReactNode {
  return (
    <PageShell title={FACTS_WORDS.title} className="flex flex-col gap-4">
      <FactsScreen />
    </PageShell>
  );
}
