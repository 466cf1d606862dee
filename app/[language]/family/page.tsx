import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FamilyScreen } from "@/lib/play/family/family-screen";
import { PAGE_WORDS } from "@/lib/play/family/words";

export const metadata: Metadata = { title: PAGE_WORDS.title };

export default function FamilyPage(): ReactNode {
  return <FamilyScreen />;
}
