import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { QuestionsScreen } from "@/lib/play/questions/screen";

const WORDS = wordsOf("questions");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default function QuestionsPage(): ReactNode {
  return <QuestionsScreen />;
}
