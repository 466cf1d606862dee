import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { readComparison } from "@/lib/teaching/overview/comparison";
import { CompareScreen } from "@/lib/teaching/overview/screens/compare-screen";
import { COMPARE_WORDS } from "@/lib/teaching/overview/words";

export const metadata: Metadata = { title: COMPARE_WORDS.title };

export default async function ComparePage(): Promise<ReactNode> {
  return <CompareScreen comparison={await read(readComparison)} />;
}
