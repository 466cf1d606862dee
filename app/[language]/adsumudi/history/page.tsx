import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { History } from "@/lib/play/adsumudi/solo/history";
import { PageShell } from "@/lib/ui/page-shell";

const WORDS = wordsOf("adsumudiPages");

export function generateMetadata(): Metadata {
  return { title: WORDS.history };
}

export default function HistoryPage(): ReactNode {
  return (
    <PageShell game="adsumudi" title={WORDS.history} back={{ href: "/adsumudi/solo", label: WORDS.backToGame }}>
      <History />
    </PageShell>
  );
}
