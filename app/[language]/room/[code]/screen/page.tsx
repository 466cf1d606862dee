import type { Metadata } from "next";
import type { ReactNode } from "react";
import { type RoomPageProps, roomPage } from "../room-page";

export const metadata: Metadata = { title: "Presenter screen" };

export default function PresenterPage(props: RoomPageProps): Promise<ReactNode> {
  return roomPage(props, true);
}
