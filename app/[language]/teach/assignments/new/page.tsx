import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { wordsOf } from "@/lib/platform/language/words";
import { readSuggestion } from "@/lib/teaching/assignments/draft";
import { AssignmentForm } from "@/lib/teaching/assignments/screens/assignment-form";
import { listOpenClasses } from "@/lib/teaching/assignments/set";
import type { Query } from "@/lib/teaching/scope";
import { Empty } from "@/lib/ui/empty";
import { withOwnWords } from "@/lib/ui/own-words";
import { PageShell } from "@/lib/ui/page-shell";
import { assignToClasses } from "../actions";

const WORDS = wordsOf("assignmentForm");

export function generateMetadata(): Metadata {
  return { title: WORDS.setForSeveral };
}

interface Props {
  readonly searchParams: Promise<Query>;
}

async function SeveralClassesWorkPage({ searchParams }: Props): Promise<ReactNode> {
  const query = await searchParams;
  const classes = await read(listOpenClasses);
  const named = String(query.classes).split(",");
  const ticked = classes.map(({ id }) => id).filter((id) => named.includes(id));
  const [today] = classes.map((taught) => taught.today).sort();
  return (
    <PageShell title={WORDS.setForSeveral} back={{ href: "/teach", label: WORDS.yourClasses }}>
      {today ? (
        <AssignmentForm
          several={{ classes, ticked, action: assignToClasses }}
          today={today}
          suggestion={readSuggestion(query, [])}
        />
      ) : (
        <Empty title={WORDS.noClasses}>{WORDS.makeClass}</Empty>
      )}
    </PageShell>
  );
}

export default withOwnWords(SeveralClassesWorkPage);
