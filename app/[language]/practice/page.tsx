import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AssignmentScreen } from "@/lib/play/home/practice-screen";
import { SET_WORK_WORDS } from "@/lib/play/practice/words";

export function generateMetadata(): Metadata {
  return { title: SET_WORK_WORDS.title };
}

export default function PracticePage(): ReactNode {
  return <AssignmentScreen />;
}
