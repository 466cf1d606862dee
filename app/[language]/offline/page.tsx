import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BackToRoom } from "@/lib/play/rooms/screens/back-to-room";
import { ButtonLink } from "@/lib/ui/button";
import { Empty } from "@/lib/ui/empty";
import { PageShell } from "@/lib/ui/page-shell";
import { TryAgain } from "@/lib/ui/try-again";

export const metadata: Metadata = { title: "No connection", robots: { index: false } };

/** The service worker shows this at the address of any page that it cannot get. */
export default function OfflinePage(): ReactNode {
  return (
    <PageShell title="No connection">
      <Empty
        title="We cannot reach this page"
        mood="thinking"
        number="?"
        action={
          <>
            <TryAgain />
            <ButtonLink href="/">Go to the games</ButtonLink>
          </>
        }
      >
        It needs a connection. You can still play, and get hints for any card.
      </Empty>
      <BackToRoom />
    </PageShell>
  );
}
