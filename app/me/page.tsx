import type { Metadata } from "next";
import type { ReactNode } from "react";
import { getProgress } from "@/lib/progress/progress";
import { GuestProgress, MyProgress } from "@/lib/progress/screens/my-progress";
import { read } from "@/lib/server/read";
import { PageShell } from "@/lib/ui/page-shell";

export const metadata: Metadata = { title: "My progress" };

export default async function MePage(): Promise<ReactNode> {
  const progress = await read(async (db, viewer) => viewer && getProgress(db, viewer));
  return (
    <PageShell title="My progress" className="flex flex-col gap-6">
      {progress ? <MyProgress {...progress} /> : <GuestProgress />}
    </PageShell>
  );
}
