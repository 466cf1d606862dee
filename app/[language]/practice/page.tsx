import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { AssignmentScreen } from "@/lib/play/home/practice-screen";

const WORDS = wordsOf("homeSetWork");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default function PracticePage(): ReactNode {
  return <AssignmentScreen />;
}
