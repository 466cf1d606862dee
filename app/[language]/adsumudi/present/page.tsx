import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { StarterScreen } from "@/lib/play/adsumudi/starter/starter-screen";

const WORDS = wordsOf("adsumudiPages");

export function generateMetadata(): Metadata {
  return { title: WORDS.starter };
}

export default function PresentPage(): ReactNode {
  return <StarterScreen />;
}
