import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CardScreen } from "@/lib/play/players/pupils/card-screen";

export const metadata: Metadata = { title: "Sign in with a card" };

export default function CardPage(): ReactNode {
  return <CardScreen />;
}
