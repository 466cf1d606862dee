import type { Metadata } from "next";
import type { ReactNode } from "react";
import { History } from "@/lib/play/adsumudi/solo/history";
import { PageShell } from "@/lib/ui/page-shell";

export const metadata: Metadata = { title: "My cards" };

export default function HistoryPage(): ReactNode {
  return (
    <PageShell game="adsumudi" title="My cards" back={{ href: "/adsumudi/solo", label: "Back to the game" }}>
      <History />
    </PageShell>
  );
}
