import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { wordsOf } from "@/lib/platform/language/words";
import { requireReplay } from "@/lib/teaching/reports/replay/replay";
import { ReplayScreen } from "@/lib/teaching/reports/replay/screens/replay-screen";
import type { ReportPageProps } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";

const WORDS = wordsOf("replayPage");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

async function ReplayPage({ params, searchParams }: ReportPageProps<"pupilId" | "recordId">): Promise<ReactNode> {
  const [{ id, pupilId, recordId }, { at }] = await Promise.all([params, searchParams]);
  const replay = await read((db, viewer) => requireReplay(db, viewer, { classId: id, pupilId, recordId, at }));
  return (
    <ClassShell taught={replay.taught} current="pupils">
      <ReplayScreen replay={replay} />
    </ClassShell>
  );
}

export default withOwnWords(ReplayPage);
