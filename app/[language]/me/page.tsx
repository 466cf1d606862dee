import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { wordsOf } from "@/lib/platform/language/words";
import { getLearntLately } from "@/lib/play/progress/lately";
import { getProgress } from "@/lib/play/progress/progress";
import { GuestProgress, MyProgress, ProgressChips } from "@/lib/play/progress/screens/my-progress";
import { PageShell } from "@/lib/ui/page-shell";

const WORDS = wordsOf("myProgress");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default async function MePage(): Promise<ReactNode> {
  const own = await read(
    async (db, viewer) =>
      viewer && { progress: await getProgress(db, viewer), lately: await getLearntLately(db, viewer) },
  );
  return (
    <PageShell title={WORDS.title} chips={own && <ProgressChips />} className="flex flex-col gap-2 roomy:gap-4">
      {own ? <MyProgress {...own} /> : <GuestProgress />}
    </PageShell>
  );
}
