import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SumtateScreen } from "@/lib/boards/sumtate/screen";

export const metadata: Metadata = { title: "Play Sumtate" };

export default function SumtatePage(): ReactNode {
  return <SumtateScreen />;
}
