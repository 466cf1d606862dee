import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MonsterFriends } from "@/lib/play/home/monster-friends";
import { MonsterScreen } from "@/lib/play/own-monster/monster-screen";
import { MONSTER_WORDS } from "@/lib/play/own-monster/words";
import { PageShell } from "@/lib/ui/page-shell";

export const metadata: Metadata = { title: MONSTER_WORDS.title };

export default function MonsterPage(): ReactNode {
  return (
    <PageShell title={MONSTER_WORDS.title}>
      <MonsterScreen />
      <MonsterFriends />
    </PageShell>
  );
}
