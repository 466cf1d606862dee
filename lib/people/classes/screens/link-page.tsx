import type { ReactNode } from "react";
import { withNext } from "@/lib/people/accounts/next-path";
import { wordsOf } from "@/lib/platform/language/words";
import { ButtonLink } from "@/lib/ui/button";
import { Empty } from "@/lib/ui/empty";
import { PageShell } from "@/lib/ui/page-shell";
import { Panel } from "@/lib/ui/panel";

const WORDS = wordsOf("teacherLinks");

interface LinkPageProps {
  readonly title: string;
  /** The link itself, to come back to after signing in. */
  readonly path: string;
  /** Whether an adult is signed in. Nobody else is told anything about the link. */
  readonly adult: boolean;
  /** What the link offers, or nothing if it is spent. */
  readonly children: ReactNode;
}

/** Where a link from one teacher to another lands. */
export function LinkPage({ title, path, adult, children }: LinkPageProps): ReactNode {
  return (
    <PageShell title={title} back={{ href: "/teach", label: WORDS.back }}>
      {!adult ? (
        <Empty
          title={WORDS.signedOut.title}
          mood="happy"
          action={
            <>
              <ButtonLink tone="main" href={withNext("/sign-in/adult", path)}>
                {WORDS.signedOut.signIn}
              </ButtonLink>
              <ButtonLink href={withNext("/sign-up", path)}>{WORDS.signedOut.signUp}</ButtonLink>
            </>
          }
        >
          {WORDS.signedOut.about}
        </Empty>
      ) : children ? (
        <Panel className="wrap-anywhere mx-auto flex w-full max-w-lg flex-col gap-4 sm:p-6">{children}</Panel>
      ) : (
        <Empty title={WORDS.spent.title} action={<ButtonLink href="/teach">{WORDS.spent.leave}</ButtonLink>}>
          {WORDS.spent.about}
        </Empty>
      )}
    </PageShell>
  );
}
