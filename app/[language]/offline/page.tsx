import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { BackToRoom } from "@/lib/play/rooms/screens/back-to-room";
import { ButtonLink } from "@/lib/ui/button";
import { Empty } from "@/lib/ui/empty";
import { PageShell } from "@/lib/ui/page-shell";
import { TryAgain } from "@/lib/ui/try-again";

const WORDS = wordsOf("offlinePage");

export function generateMetadata(): Metadata {
  return { title: WORDS.title, robots: { index: false } };
}

/** The service worker shows this at the address of any page that it cannot get. */
export default function OfflinePage(): ReactNode {
  return (
    <PageShell title={WORDS.title}>
      <Empty
        title={WORDS.cannotReach}
        mood="thinking"
        number="?"
        action={
          <>
            <TryAgain />
            <ButtonLink href="/">{WORDS.games}</ButtonLink>
          </>
        }
      >
        {WORDS.why}
      </Empty>
      <BackToRoom />
    </PageShell>
  );
}
