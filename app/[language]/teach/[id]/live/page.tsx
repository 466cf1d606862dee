import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { wordsOf } from "@/lib/platform/language/words";
import { readLive } from "@/lib/teaching/reports/live/live";
import { LiveScreen } from "@/lib/teaching/reports/live/screens/live-screen";
import type { ReportPageProps } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";

const WORDS = wordsOf("liveClass");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

async function LivePage({ params, searchParams }: ReportPageProps): Promise<ReactNode> {
  const [{ id }, query] = await Promise.all([params, searchParams]);
  const { taught, ...live } = await read((db, viewer) => readLive(db, viewer, id, query));
  return (
    <ClassShell taught={taught} current="live">
      <LiveScreen key={`${live.paging.page} ${live.paging.find}`} classId={taught.id} first={live} />
    </ClassShell>
  );
}

export default withOwnWords(LivePage);
