import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { wordsOf } from "@/lib/platform/language/words";
import { requireAssignment } from "@/lib/teaching/assignments/list";
import { gatherMisses } from "@/lib/teaching/assignments/missed";
import { readMisses, type WeekResult } from "@/lib/teaching/assignments/results";
import { PlannedScreen, ResultsScreen } from "@/lib/teaching/assignments/screens/assignment-screen";
import { WeekResults } from "@/lib/teaching/assignments/screens/week-results";
import { nextTermAddress } from "@/lib/teaching/assignments/summary";
import { readClassCheck } from "@/lib/teaching/checks/class-check";
import { ClassCheckResult } from "@/lib/teaching/checks/screens/class-check-result";
import { UnreadNotice } from "@/lib/teaching/reports/screens/unread-notice";
import { type ReportPageProps, requireScope } from "@/lib/teaching/scope";
import { withOwnWords } from "@/lib/ui/own-words";
import { change, remove, stop } from "../actions";

const WORDS = wordsOf("assignmentResults");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

async function AssignmentPage(props: ReportPageProps<"assignmentId">): Promise<ReactNode> {
  const [{ id, assignmentId }, query] = await Promise.all([props.params, props.searchParams]);
  const scope = await read((db, viewer) => requireScope(db, viewer, id, { page: query.page, find: query.find }));
  const found = await read((db) => requireAssignment(db, scope, assignmentId, query));
  return (
    <ClassShell taught={scope.taught} current="assignments">
      {"result" in found ? (
        <ResultsScreen found={found} stop={stop} remove={remove}>
          <UnreadNotice games={found.unread} />
          {await howItWent(found.result)}
        </ResultsScreen>
      ) : (
        <PlannedScreen scope={scope} planned={found} change={change} remove={remove} />
      )}
    </ClassShell>
  );
}

async function howItWent(result: WeekResult): Promise<ReactNode> {
  const { scope, assignment, pupils } = result;
  const { practice } = assignment;
  if (practice.game === "check") {
    const check = await read((db) => readClassCheck(db, scope, { ...assignment, practice }, pupils));
    return <ClassCheckResult scope={scope} check={check} nextTerm={nextTermAddress(result)} />;
  }
  const misses = await read((db) => readMisses(db, result));
  return <WeekResults result={result} missed={gatherMisses(misses)} />;
}

export default withOwnWords(AssignmentPage);
