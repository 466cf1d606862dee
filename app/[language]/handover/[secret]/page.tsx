import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { getHandover } from "@/lib/people/classes/handover";
import { listClasses } from "@/lib/people/classes/list";
import { TakePupils } from "@/lib/people/classes/screens/link-forms";
import { LinkPage } from "@/lib/people/classes/screens/link-page";
import { wordsOf } from "@/lib/platform/language/words";
import { makeClass } from "../../teach/actions";
import { takeOver } from "./actions";

const WORDS = wordsOf("teacherLinks");

export function generateMetadata(): Metadata {
  return { title: WORDS.handover.title };
}

interface Props {
  readonly params: Promise<{ secret: string }>;
}

export default async function HandoverPage({ params }: Props): Promise<ReactNode> {
  const { secret } = await params;
  const found = await read(async (db, viewer) =>
    viewer?.kind === "adult"
      ? { handover: await getHandover(db, viewer, secret), taught: await listClasses(db, viewer) }
      : null,
  );
  return (
    <LinkPage title={WORDS.handover.title} path={`/handover/${secret}`} adult={found !== null}>
      {found?.handover && (
        <TakePupils
          secret={secret}
          handover={found.handover}
          open={found.taught.filter(({ archivedAt }) => !archivedAt)}
          takeOver={takeOver}
          makeClass={makeClass}
        />
      )}
    </LinkPage>
  );
}
