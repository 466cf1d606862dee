import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AssignmentScreen } from "@/lib/play/home/practice-screen";

export const metadata: Metadata = { title: "From your teacher" };

export default function PracticePage(): ReactNode {
  return <AssignmentScreen />;
}
