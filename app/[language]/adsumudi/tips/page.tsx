import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Strategies } from "@/lib/play/adsumudi/guide/strategies";
import { ChipLink } from "@/lib/ui/chip";
import { PageShell } from "@/lib/ui/page-shell";

const WORDS = wordsOf("adsumudiTips");

export function generateMetadata(): Metadata {
  return { title: WORDS.pageTitle };
}

export default function TipsPage(): ReactNode {
  return (
    <PageShell game="adsumudi" title={WORDS.title} chips={<ChipLink href="/adsumudi">{WORDS.rules}</ChipLink>}>
      <Strategies />
    </PageShell>
  );
}
