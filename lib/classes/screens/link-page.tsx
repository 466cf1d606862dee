import type { ReactNode } from "react";
import { ButtonLink } from "@/lib/ui/button";
import { Empty } from "@/lib/ui/empty";
import { PageShell } from "@/lib/ui/page-shell";
import { Panel } from "@/lib/ui/panel";

interface LinkPageProps {
  readonly title: string;
  /** Whether an adult is signed in. Nobody else is told anything about the link. */
  readonly adult: boolean;
  /** What the link offers, or nothing if it is spent. */
  readonly children: ReactNode;
}

/** Where a link from one teacher to another lands. */
export function LinkPage({ title, adult, children }: LinkPageProps): ReactNode {
  return (
    <PageShell title={title} back={{ href: "/teach", label: "Your classes" }}>
      {!adult ? (
        <Empty
          title="A teacher has sent you this link"
          mood="happy"
          action={
            <>
              <ButtonLink tone="main" href="/sign-in/adult">
                Sign in
              </ButtonLink>
              <ButtonLink href="/sign-up">Sign up</ButtonLink>
            </>
          }
        >
          Sign in as a teacher, and then open the link again.
        </Empty>
      ) : children ? (
        <Panel className="wrap-anywhere mx-auto flex w-full max-w-lg flex-col gap-4 sm:p-6">{children}</Panel>
      ) : (
        <Empty title="This link no longer works" action={<ButtonLink href="/teach">Go to your classes</ButtonLink>}>
          It has been used or cancelled, or has run out. Ask the teacher for a new one.
        </Empty>
      )}
    </PageShell>
  );
}
