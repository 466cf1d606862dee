import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { TodayScreen } from "@/lib/play/today/today-screen";

const WORDS = wordsOf("today");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default function TodayPage(): ReactNode {
  return <TodayScreen />;
}
