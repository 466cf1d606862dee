import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { AdsumudiTable } from "@/lib/play/adsumudi/table/adsumudi-table";

const WORDS = wordsOf("adsumudiPages");

export function generateMetadata(): Metadata {
  return { title: WORDS.table };
}

export default function TablePage(): ReactNode {
  return <AdsumudiTable />;
}
