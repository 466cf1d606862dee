import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { FamilyPlayers } from "@/lib/play/family/family-players";
import { WhoScreen } from "@/lib/play/players/pupils/who-screen";

const WORDS = wordsOf("whoIsPlaying");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default function WhoPage(): ReactNode {
  return <WhoScreen family={<FamilyPlayers />} />;
}
