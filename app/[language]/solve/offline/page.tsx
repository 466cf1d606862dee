import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LOOK_UP_TITLE } from "@/lib/play/adsumudi/look-up/page/look-up-page";
import { OfflineLookUp } from "@/lib/play/adsumudi/look-up/page/offline-look-up";

export const metadata: Metadata = { title: LOOK_UP_TITLE, robots: { index: false } };

export default function OfflineSolvePage(): ReactNode {
  return <OfflineLookUp />;
}
