import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { FactsScreen } from "@/lib/play/facts/facts-screen";
import { PageShell } from "@/lib/ui/page-shell";

const WORDS = wordsOf("facts");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default function FactsPage(): ReactNode {
  return (
    <PageShell title={WORDS.title} className="flex flex-col gap-4">
      <FactsScreen />
    </PageShell>
  );
}
