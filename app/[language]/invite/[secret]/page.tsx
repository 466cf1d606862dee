import type { Metadata } from "next";
import type { ReactNode } from "react";
import { read } from "@/lib/people/accounts/read";
import { JoinClass } from "@/lib/people/classes/screens/link-forms";
import { LinkPage } from "@/lib/people/classes/screens/link-page";
import { classesInvitedTo } from "@/lib/people/classes/staff";
import { wordsOf } from "@/lib/platform/language/words";
import { joinClass } from "./actions";

const WORDS = wordsOf("teacherLinks");

export function generateMetadata(): Metadata {
  return { title: WORDS.invitation.title };
}

interface Props {
  readonly params: Promise<{ secret: string }>;
}

export default async function InvitePage({ params }: Props): Promise<ReactNode> {
  const { secret } = await params;
  const { adult, invited } = await read(async (db, viewer) =>
    viewer?.kind === "adult"
      ? { adult: true, invited: await classesInvitedTo(db, viewer, secret) }
      : { adult: false, invited: [] },
  );
  return (
    <LinkPage title={WORDS.invitation.title} path={`/invite/${secret}`} adult={adult}>
      {invited.length > 0 && <JoinClass secret={secret} invited={invited} join={joinClass} />}
    </LinkPage>
  );
}
