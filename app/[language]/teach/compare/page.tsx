import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { wordsOf } from "@/lib/platform/language/words";
import { readComparison } from "@/lib/teaching/overview/comparison";
import { CompareScreen } from "@/lib/teaching/overview/screens/compare-screen";
import { withOwnWords } from "@/lib/ui/own-words";

const WORDS = wordsOf("compareSkill");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

async function ComparePage(): Promise<ReactNode> {
  return <CompareScreen comparison={await read(readComparison)} />;
}

export default withOwnWords(ComparePage);
