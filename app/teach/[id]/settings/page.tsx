import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClassSettings } from "@/lib/classes/screens/class-settings";
import { ClassShell } from "@/lib/classes/screens/class-shell";
import { readStaff } from "@/lib/classes/staff";
import { read } from "@/lib/server/read";
import * as actions from "./actions";

export const metadata: Metadata = { title: "Class settings" };

interface Props {
  readonly params: Promise<{ id: string }>;
}

export default async function SettingsPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const staff = await read((db, viewer) => readStaff(db, viewer, id));
  return (
    <ClassShell taught={staff.taught} current="settings">
      <ClassSettings staff={staff} timeZones={Intl.supportedValuesOf("timeZone")} actions={{ ...actions }} />
    </ClassShell>
  );
}
