import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SumtateScreen } from "@/lib/play/sumtate/screen";

export const metadata: Metadata = { title: "Play Sumtate" };

export default function SumtatePage(): ReactNode {
  return <SumtateScreen />;
}
