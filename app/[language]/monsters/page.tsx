import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { MonsterFriends } from "@/lib/play/home/monster-friends";
import { MonsterScreen } from "@/lib/play/own-monster/monster-screen";
import { PageShell } from "@/lib/ui/page-shell";

const WORDS = wordsOf("monsterPage");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default function MonsterPage(): ReactNode {
  return (
    <PageShell title={WORDS.title}>
      <MonsterScreen />
      <MonsterFriends />
    </PageShell>
  );
}
