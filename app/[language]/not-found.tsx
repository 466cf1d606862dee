import type { Metadata } from "next";
import { wordsOf } from "@/lib/platform/language/words";

const WORDS = wordsOf("notFound");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export { NotFoundScreen as default } from "@/lib/ui/not-found-screen";
