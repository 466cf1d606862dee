import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { hostedModes } from "@/lib/play/rooms/screens/hosted-modes";
import { JoinScreen } from "@/lib/play/rooms/screens/join-screen";
import { PageShell } from "@/lib/ui/page-shell";
import { host, join } from "../room/actions";

const WORDS = wordsOf("joinGame");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default function JoinPage(): ReactNode {
  return (
    <PageShell title={WORDS.title} className="grid content-start gap-x-10 gap-y-6 md:grid-cols-2">
      <JoinScreen modes={hostedModes()} join={join} host={host} />
    </PageShell>
  );
}
