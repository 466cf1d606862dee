import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { wordsOf } from "@/lib/platform/language/words";
import type { QueryProps } from "@/lib/platform/query";
import { getClassLeaderboards } from "@/lib/play/leaderboards/class-leaderboards";
import { getPublicLeaderboards } from "@/lib/play/leaderboards/public-leaderboards";
import { SPANS } from "@/lib/play/leaderboards/public-ranking";
import { ClassSection, NoClass } from "@/lib/play/leaderboards/screens/class-section";
import { PublicSection } from "@/lib/play/leaderboards/screens/public-section";
import { ChipLink } from "@/lib/ui/chip";
import { PageShell } from "@/lib/ui/page-shell";

const WORDS = wordsOf("leaderboards");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default async function LeaderboardsPage({ searchParams }: QueryProps): Promise<ReactNode> {
  const query = await searchParams;
  const asked = { classId: [query.class].flat()[0], period: query.period === "all" ? "all" : "week" } as const;
  const span = SPANS.find((each) => each === query.everyone) ?? "today";
  const { kind, ofClass, ofEveryone } = await read(async (db, viewer) => ({
    kind: viewer?.kind,
    ofClass: viewer && (await getClassLeaderboards(db, viewer, asked)),
    ofEveryone: await getPublicLeaderboards(db, viewer, span),
  }));
  const kept: Record<string, string> = ofClass ? { class: ofClass.chosen.id, period: ofClass.period } : {};
  return (
    <PageShell title={WORDS.title} chips={kind && <ChipLink href="/me">{WORDS.myProgress}</ChipLink>}>
      {kind && ofClass && <ClassSection kind={kind} {...ofClass} />}
      <PublicSection {...ofEveryone} kept={kept} />
      {!ofClass && <NoClass kind={kind ?? "guest"} />}
    </PageShell>
  );
}
