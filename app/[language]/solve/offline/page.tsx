import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { OfflineLookUp } from "@/lib/play/adsumudi/look-up/page/offline-look-up";

const WORDS = wordsOf("lookUp");

export function generateMetadata(): Metadata {
  return { title: WORDS.title, robots: { index: false } };
}

export default function OfflineSolvePage(): ReactNode {
  return <OfflineLookUp />;
}
