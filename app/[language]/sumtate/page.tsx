import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { SumtateScreen } from "@/lib/play/sumtate/screen";

const WORDS = wordsOf("sumtatePlay");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default function SumtatePage(): ReactNode {
  return <SumtateScreen />;
}
