import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { wordsOf } from "@/lib/platform/language/words";
import { readGroup } from "@/lib/teaching/focus-groups/read";
import { GroupScreen } from "@/lib/teaching/focus-groups/screens/group-screen";
import { type ReportPageProps, requireScope } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";
import { changeFocusGroup, deleteFocusGroup, stopFocusGroup } from "../actions";

const WORDS = wordsOf("groupPage");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

const ACTIONS = { change: changeFocusGroup, stop: stopFocusGroup, remove: deleteFocusGroup };

async function GroupPage({ params, searchParams }: ReportPageProps<"groupId">): Promise<ReactNode> {
  const [{ id, groupId }, { page, find }] = await Promise.all([params, searchParams]);
  const scope = await read((db, viewer) => requireScope(db, viewer, id, { page, find }));
  const group = await read((db) => readGroup(db, scope, groupId));
  return (
    <ClassShell taught={scope.taught} current="assignments">
      <GroupScreen scope={scope} group={group} actions={ACTIONS} />
    </ClassShell>
  );
}

export default withOwnWords(GroupPage);
