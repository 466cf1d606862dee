import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import { findingAddress } from "@/lib/teaching/reports/finding-address";
import { findingsIn } from "@/lib/teaching/reports/findings";
import { readSkills } from "@/lib/teaching/reports/skills/report";
import { type ReportPageProps, requireScope } from "@/lib/teaching/scope";
import { readLesson } from "@/lib/teaching/teach-this/lesson";
import { LessonScreen } from "@/lib/teaching/teach-this/screens/lesson-screen";
import { withOwnWords } from "@/lib/ui/own-words";

const WORDS = wordsOf("teachThis");

export function generateMetadata(): Metadata {
  return { title: WORDS.name };
}

async function FindingLessonPage({ params, searchParams }: ReportPageProps<"key">): Promise<ReactNode> {
  const [{ id, key }, query] = await Promise.all([params, searchParams]);
  const { scope, lesson } = await read(async (db, viewer) => {
    const scope = await requireScope(db, viewer, id, query);
    const { findings } = findingsIn(await readSkills(db, scope));
    const { topic, pupilIds = [] } = findings.find((finding) => finding.key === key) ?? {};
    return { scope, lesson: topic && (await readLesson(db, viewer, id, { topic, pupilIds, days: scope.days })) };
  });
  // The finding's own page says why there is nothing to teach.
  if (!lesson) redirect(localPath(findingAddress(scope, key)));
  return (
    <ClassShell taught={scope.taught} current="">
      <LessonScreen lesson={lesson} back={findingAddress(scope, key)} />
    </ClassShell>
  );
}

export default withOwnWords(FindingLessonPage);
