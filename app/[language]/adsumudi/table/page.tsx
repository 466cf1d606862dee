import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AdsumudiTable } from "@/lib/play/adsumudi/table/adsumudi-table";

export const metadata: Metadata = { title: "Play Adsumudi together" };

export default function TablePage(): ReactNode {
  return <AdsumudiTable />;
}
