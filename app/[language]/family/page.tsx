import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { FamilyScreen } from "@/lib/play/family/family-screen";

const WORDS = wordsOf("familyPage");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default function FamilyPage(): ReactNode {
  return <FamilyScreen />;
}
