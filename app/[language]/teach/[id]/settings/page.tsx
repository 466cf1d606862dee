import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { readYearEndChoices } from "@/lib/people/classes/register";
import { ClassSettings } from "@/lib/people/classes/screens/class-settings";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { readStaff } from "@/lib/people/classes/staff";
import { wordsOf } from "@/lib/platform/language/words";
import { listTimeZones } from "@/lib/platform/time-zone";
import { withOwnWords } from "@/lib/ui/own-words";
import * as actions from "./actions";

const WORDS = wordsOf("classSettings");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

interface Props {
  readonly params: Promise<{ id: string }>;
}

async function SettingsPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const staff = await read((db, viewer) => readStaff(db, viewer, id));
  const yearEnd = await read((db, viewer) => readYearEndChoices(db, viewer, id));
  return (
    <ClassShell taught={staff.taught} current="settings">
      <ClassSettings staff={staff} yearEnd={yearEnd} timeZones={listTimeZones()} actions={{ ...actions }} />
    </ClassShell>
  );
}

export default withOwnWords(SettingsPage);
