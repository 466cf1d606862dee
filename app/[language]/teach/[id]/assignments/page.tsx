import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { wordsOf } from "@/lib/platform/language/words";
import { wantedIn } from "@/lib/platform/paging";
import { listAssignments } from "@/lib/teaching/assignments/list";
import { AssignmentList } from "@/lib/teaching/assignments/screens/assignment-list";
import { listGroups } from "@/lib/teaching/focus-groups/read";
import { FocusGroupList, GROUP_LIST } from "@/lib/teaching/focus-groups/screens/group-list";
import { UnreadNotice } from "@/lib/teaching/reports/screens/unread-notice";
import { type ReportPageProps, requireScope } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";

const WORDS = wordsOf("assignmentList");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

async function AssignmentsPage({ params, searchParams }: ReportPageProps): Promise<ReactNode> {
  const [{ id }, query] = await Promise.all([params, searchParams]);
  const scope = await read((db, viewer) => requireScope(db, viewer, id, {}));
  const listing = await read((db) => listAssignments(db, scope, query));
  const groups = await read((db) => listGroups(db, scope, wantedIn(query, GROUP_LIST)));
  return (
    <ClassShell taught={scope.taught} current="assignments">
      <UnreadNotice games={listing.unread} />
      <AssignmentList scope={scope} listing={listing}>
        <FocusGroupList page={groups} />
      </AssignmentList>
    </ClassShell>
  );
}

export default withOwnWords(AssignmentsPage);
