import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { groupAddress } from "@/lib/people/classes/pages";
import { ClassShell } from "@/lib/people/classes/screens/class-shell";
import { wordsOf } from "@/lib/platform/language/words";
import { readGroup } from "@/lib/teaching/focus-groups/read";
import { type ReportPageProps, requireScope } from "@/lib/teaching/scope";
import { readLesson } from "@/lib/teaching/teach-this/lesson";
import { LessonScreen } from "@/lib/teaching/teach-this/screens/lesson-screen";
import { withOwnWords } from "@/lib/ui/own-words";

const WORDS = wordsOf("teachThis");

export function generateMetadata(): Metadata {
  return { title: WORDS.name };
}

async function GroupLessonPage({ params }: ReportPageProps<"groupId">): Promise<ReactNode> {
  const { id, groupId } = await params;
  const lesson = await read(async (db, viewer) => {
    const { topic, members, timetable, today } = await readGroup(db, await requireScope(db, viewer, id, {}), groupId);
    const pupilIds = members.flatMap(({ pupil, left }) => (left ? [] : pupil.id));
    return readLesson(db, viewer, id, { topic, pupilIds, days: { first: timetable.first.opens, last: today } });
  });
  return (
    <ClassShell taught={lesson.scope.taught} current="assignments">
      <LessonScreen lesson={lesson} back={groupAddress(id, groupId)} />
    </ClassShell>
  );
}

export default withOwnWords(GroupLessonPage);
