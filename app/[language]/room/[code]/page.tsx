import type { Metadata } from "next";
import type { ReactNode } from "react";
import { type RoomPageProps, roomPage } from "./room-page";

export const metadata: Metadata = { title: "Live game" };

export default function RoomPage(props: RoomPageProps): Promise<ReactNode> {
  return roomPage(props, false);
}
