import type { Metadata } from "next";
import type { ReactNode } from "react";
import { JoinScreen } from "@/lib/play/rooms/screens/join-screen";
import { PageShell } from "@/lib/ui/page-shell";
import { host, join } from "../room/actions";

export const metadata: Metadata = { title: "Join a game" };

export default function JoinPage(): ReactNode {
  return (
    <PageShell title="Join a game" className="grid content-start gap-x-10 gap-y-6 md:grid-cols-2">
      <JoinScreen join={join} host={host} />
    </PageShell>
  );
}
