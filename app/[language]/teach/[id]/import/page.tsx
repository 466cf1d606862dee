import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { requireClass } from "@/lib/people/classes/access";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { listDestinations, listPastPupils } from "@/lib/people/roster/destinations";
import { ImportScreen } from "@/lib/people/roster/screens/import-screen";
import { wordsOf } from "@/lib/platform/language/words";
import { withOwnWords } from "@/lib/ui/own-words";
import { importPupilsAction } from "./actions";

const WORDS = wordsOf("addPupils");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

async function ImportPage({ params }: { readonly params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const { taught, destinations, past } = await read(async (db, viewer) => ({
    taught: await requireClass(db, viewer, id),
    destinations: await listDestinations(db, viewer),
    past: await listPastPupils(db, viewer),
  }));
  return (
    <ClassShell taught={taught} current="pupils">
      {!taught.archivedAt && (
        <ImportScreen classId={taught.id} destinations={destinations} past={past} action={importPupilsAction} />
      )}
    </ClassShell>
  );
}

export default withOwnWords(ImportPage);
