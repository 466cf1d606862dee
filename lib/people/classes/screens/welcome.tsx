import { ClipboardPaste, QrCode, TabletSmartphone } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ButtonLink } from "@/lib/ui/button";
import { Link } from "@/lib/ui/link";
import { Monster } from "@/lib/ui/monster";
import { PageShell } from "@/lib/ui/page-shell";
import { Panel } from "@/lib/ui/panel";

const WORDS = wordsOf("teachersWelcome");

const STEPS = [
  { Icon: ClipboardPaste, step: "list" },
  { Icon: QrCode, step: "cards" },
  { Icon: TabletSmartphone, step: "play" },
] as const;

/** /teach for anyone who is not signed in as an adult. */
export function Welcome({ signUpOpen }: { readonly signUpOpen: boolean }): ReactNode {
  return (
    <PageShell title={WORDS.title}>
      <div className="flex flex-col items-center gap-x-10 gap-y-2 text-center sm:flex-row sm:justify-center sm:py-8 sm:text-start">
        <Monster mood="happy" number={30} label={null} className="w-32 shrink-0 sm:w-60" />
        <div className="flex max-w-lg flex-col gap-4">
          <h2 className="text-3xl sm:text-5xl">{WORDS.headline}</h2>
          <p className="text-soft sm:text-lg">{WORDS.about}</p>
          <div className="flex flex-wrap justify-center gap-4 sm:justify-start">
            {signUpOpen && (
              <ButtonLink tone="main" href="/sign-up">
                {WORDS.signUp}
              </ButtonLink>
            )}
            <ButtonLink tone={signUpOpen ? "plain" : "main"} href="/sign-in/adult">
              {WORDS.signIn}
            </ButtonLink>
          </div>
        </div>
      </div>
      <div className="grid gap-3 sm:grid-cols-3">
        {STEPS.map(({ Icon, step }) => (
          <Panel key={step} className="flex gap-3">
            <Icon className="mt-1 size-7 shrink-0 text-accent" />
            <div>
              <h3 className="text-xl">{WORDS.steps[step].title}</h3>
              <p className="text-soft">{WORDS.steps[step].about}</p>
            </div>
          </Panel>
        ))}
      </div>
      <Link href="/privacy" className="flex min-h-11 items-center self-center text-accent underline">
        {WORDS.privacy}
      </Link>
    </PageShell>
  );
}
