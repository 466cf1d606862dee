import type { Metadata } from "next";
import type { ReactNode } from "react";
import { StarterScreen } from "@/lib/play/adsumudi/starter/starter-screen";

export const metadata: Metadata = { title: "Adsumudi lesson starter" };

export default function PresentPage(): ReactNode {
  return <StarterScreen />;
}
