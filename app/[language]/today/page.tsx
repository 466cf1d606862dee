import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TodayScreen } from "@/lib/play/today/today-screen";
import { TODAY_WORDS } from "@/lib/play/today/words";

export const metadata: Metadata = { title: TODAY_WORDS.title };

export default function TodayPage(): ReactNode {
  return <TodayScreen />;
}
