import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { publicUrl } from "@/lib/platform/address";
import { wordsOf } from "@/lib/platform/language/words";
import { DailyScreen } from "@/lib/play/daily/screens/daily-screen";
import { getToday } from "@/lib/play/daily/tries";
import { visitorOf } from "@/lib/play/rooms/current-visitor";
import { start } from "./actions";

const WORDS = wordsOf("dailyChallenge");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default async function DailyPage(): Promise<ReactNode> {
  const today = await read(async (db, viewer) => getToday(db, await visitorOf(viewer)));
  return <DailyScreen today={today} link={new URL("/daily", await publicUrl()).href} start={start} />;
}
