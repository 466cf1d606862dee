import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { getLearntLately } from "@/lib/play/progress/lately";
import { getProgress } from "@/lib/play/progress/progress";
import { GuestProgress, MyProgress, ProgressChips } from "@/lib/play/progress/screens/my-progress";
import { PROGRESS_WORDS } from "@/lib/play/progress/words";
import { PageShell } from "@/lib/ui/page-shell";

export const metadata: Metadata = { title: PROGRESS_WORDS.title };

export default async function MePage(): Promise<ReactNode> {
  const own = await read(
    async (db, viewer) =>
      viewer && { progress: await getProgress(db, viewer), lately: await getLearntLately(db, viewer) },
  );
  return (
    <PageShell
      title={PROGRESS_WORDS.title}
      chips={own && <ProgressChips />}
      className="flex flex-col gap-2 roomy:gap-4"
    >
      {own ? <MyProgress {...own} /> : <GuestProgress />}
    </PageShell>
  );
}
