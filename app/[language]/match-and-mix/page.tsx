import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MatchAndMixScreen } from "@/lib/play/match-and-mix/screen";

export const metadata: Metadata = { title: "Play Match and Mix" };

export default function MatchAndMixPage(): ReactNode {
  return <MatchAndMixScreen />;
}
