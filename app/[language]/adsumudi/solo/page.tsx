import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SoloScreen } from "@/lib/play/adsumudi/solo/solo-screen";

export const metadata: Metadata = { title: "Play Adsumudi" };

export default function SoloPage(): ReactNode {
  return <SoloScreen />;
}
