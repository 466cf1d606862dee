import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Strategies } from "@/lib/play/adsumudi/guide/strategies";
import { STRATEGY_WORDS as WORDS } from "@/lib/play/adsumudi/guide/words";
import { ChipLink } from "@/lib/ui/chip";
import { PageShell } from "@/lib/ui/page-shell";

export const metadata: Metadata = { title: "Adsumudi tips" };

export default function TipsPage(): ReactNode {
  return (
    <PageShell game="adsumudi" title={WORDS.title} chips={<ChipLink href="/adsumudi">{WORDS.rules}</ChipLink>}>
      <Strategies />
    </PageShell>
  );
}
