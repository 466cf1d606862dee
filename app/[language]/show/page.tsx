import type { Metadata } from "next";
import { type ReactNode, Suspense } from "react";
import { ShowScreen } from "@/lib/play/pictures/show-screen";
import { SHOW_WORDS } from "@/lib/play/pictures/words";
import { PageShell } from "@/lib/ui/page-shell";

export const metadata: Metadata = { title: SHOW_WORDS.title };

/** One static page serves every sum: the address is read in the browser. */
export default function ShowPage(): ReactNode {
  const waiting = (
    <PageShell title={SHOW_WORDS.title}>
      <noscript>{SHOW_WORDS.needsScripts}</noscript>
    </PageShell>
  );
  return (
    <Suspense fallback={waiting}>
      <ShowScreen />
    </Suspense>
  );
}
