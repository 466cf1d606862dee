import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DailyScreen } from "@/lib/daily/screens/daily-screen";
import { getToday } from "@/lib/daily/today";
import { visitorOf } from "@/lib/rooms/current-visitor";
import { publicUrl } from "@/lib/server/address";
import { read } from "@/lib/server/read";
import { start } from "./actions";

export const metadata: Metadata = { title: "Daily challenge" };

export default async function DailyPage(): Promise<ReactNode> {
  const today = await read(async (db, viewer) => getToday(db, await visitorOf(viewer)));
  return <DailyScreen today={today} link={new URL("/daily", await publicUrl()).href} start={start} />;
}
