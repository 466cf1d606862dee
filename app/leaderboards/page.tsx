import type { Metadata } from "next";
import type { ReactNode } from "react";
import { getClassBoards } from "@/lib/leaderboards/class-boards";
import { ClassSection } from "@/lib/leaderboards/screens/class-section";
import { NoClass } from "@/lib/leaderboards/screens/no-class";
import { read } from "@/lib/server/read";
import { ChipLink } from "@/lib/ui/chip";
import { PageShell } from "@/lib/ui/page-shell";

export const metadata: Metadata = { title: "Leaderboards" };

interface LeaderboardsProps {
  readonly searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export default async function LeaderboardsPage({ searchParams }: LeaderboardsProps): Promise<ReactNode> {
  const query = await searchParams;
  const asked = { classId: [query.class].flat()[0], period: query.period === "all" ? "all" : "week" } as const;
  const { kind, ofClass } = await read(async (db, viewer) => ({
    kind: viewer?.kind,
    ofClass: viewer && (await getClassBoards(db, viewer, asked)),
  }));
  return (
    <PageShell title="Leaderboards" chips={kind && <ChipLink href="/me">My progress</ChipLink>}>
      {kind && ofClass ? <ClassSection kind={kind} {...ofClass} /> : <NoClass kind={kind ?? "guest"} />}
    </PageShell>
  );
}
