import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { CardScreen } from "@/lib/play/players/pupils/card-screen";

const WORDS = wordsOf("pupilSignIn");

export function generateMetadata(): Metadata {
  return { title: WORDS.card.title };
}

export default function CardPage(): ReactNode {
  return <CardScreen />;
}
