import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { dayOf } from "@/lib/platform/days";
import { wordsOf } from "@/lib/platform/language/words";
import { readSuggestion } from "@/lib/teaching/assignments/draft";
import { AssignmentForm } from "@/lib/teaching/assignments/screens/assignment-form";
import { listOpenClasses } from "@/lib/teaching/assignments/set";
import { type ReportPageProps, requireScope } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";
import { assignToClasses } from "../../../assignments/actions";
import { assign } from "../actions";

const WORDS = wordsOf("assignmentForm");

export function generateMetadata(): Metadata {
  return { title: WORDS.setWork };
}

async function NewAssignmentPage({ params, searchParams }: ReportPageProps): Promise<ReactNode> {
  const { id } = await params;
  const { taught, roll, now } = await read((db, viewer) => requireScope(db, viewer, id, {}));
  const classes = await read(listOpenClasses);
  const pupils = roll.filter(({ leftAt }) => !leftAt);
  return (
    <ClassShell taught={taught} current="assignments">
      <AssignmentForm
        own={{ id: taught.id, pupils: pupils.map(({ id, shortName }) => ({ id, shortName })), action: assign }}
        several={{ classes, ticked: [taught.id], action: assignToClasses }}
        today={dayOf(now, taught.timeZone)}
        suggestion={readSuggestion(await searchParams, pupils)}
      />
    </ClassShell>
  );
}

export default withOwnWords(NewAssignmentPage);
