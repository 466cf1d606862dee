import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { SoloScreen } from "@/lib/play/adsumudi/solo/solo-screen";

const WORDS = wordsOf("adsumudiPages");

export function generateMetadata(): Metadata {
  return { title: WORDS.solo };
}

export default function SoloPage(): ReactNode {
  return <SoloScreen />;
}
