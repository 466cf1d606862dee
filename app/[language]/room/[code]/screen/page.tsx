import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { type RoomPageProps, roomPage } from "../room-page";

const WORDS = wordsOf("roomScreen");

export function generateMetadata(): Metadata {
  return { title: WORDS.presenterScreen };
}

export default function PresenterPage(props: RoomPageProps): Promise<ReactNode> {
  return roomPage(props, true);
}
