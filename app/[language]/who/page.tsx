import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FamilyPlayers } from "@/lib/play/family/family-players";
import { WhoScreen } from "@/lib/play/players/pupils/who-screen";

export const metadata: Metadata = { title: "Who is playing?" };

export default function WhoPage(): ReactNode {
  return <WhoScreen family={<FamilyPlayers />} />;
}
