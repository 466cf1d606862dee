import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { MatchAndMixScreen } from "@/lib/play/match-and-mix/screen";

const WORDS = wordsOf("matchAndMixTurn");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default function MatchAndMixPage(): ReactNode {
  return <MatchAndMixScreen />;
}
