import type { Metadata } from "next";
import type { ReactNode } from "react";
import { QuestionsScreen } from "@/lib/play/questions/screen";

export const metadata: Metadata = { title: "Questions" };

export default function QuestionsPage(): ReactNode {
  return <QuestionsScreen />;
}
