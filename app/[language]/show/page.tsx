import type { Metadata } from "next";
import { type ReactNode, Suspense } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ShowScreen } from "@/lib/play/pictures/show-screen";
import { PageShell } from "@/lib/ui/page-shell";

const WORDS = wordsOf("show");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

/** One static page serves every sum: the address is read in the browser. */
export default function ShowPage(): ReactNode {
  const waiting = (
    <PageShell title={WORDS.title}>
      <noscript>{WORDS.needsScripts}</noscript>
    </PageShell>
  );
  return (
    <Suspense fallback={waiting}>
      <ShowScreen />
    </Suspense>
  );
}
