import { ClipboardPaste, QrCode, TabletSmartphone } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/lib/ui/button";
import { Link } from "@/lib/ui/link";
import { Monster } from "@/lib/ui/monster";
import { PageShell } from "@/lib/ui/page-shell";
import { Panel } from "@/lib/ui/panel";

const STEPS = [
  { Icon: ClipboardPaste, title: "Paste your class list", words: "Or upload the file that your school exports." },
  { Icon: QrCode, title: "Print their cards", words: "Pupils scan a card or tap three pictures. They need no email." },
  {
    Icon: TabletSmartphone,
    title: "Let them play",
    words: "Their work follows them, on shared tablets and when the network drops.",
  },
];

/** /teach for anyone who is not signed in as an adult. */
export function Welcome({ signUpOpen }: { readonly signUpOpen: boolean }): ReactNode {
  return (
    <PageShell title="Reckon for teachers">
      <div className="flex flex-col items-center gap-x-10 gap-y-2 text-center sm:flex-row sm:justify-center sm:py-8 sm:text-start">
        <Monster mood="happy" number={30} label={null} className="w-32 shrink-0 sm:w-60" />
        <div className="flex max-w-lg flex-col gap-4">
          <h2 className="text-3xl sm:text-5xl">Your whole class, playing in minutes</h2>
          <p className="text-soft sm:text-lg">Three maths games. Free, with no adverts and no trackers.</p>
          <div className="flex flex-wrap justify-center gap-4 sm:justify-start">
            {signUpOpen && (
              <ButtonLink tone="main" href="/sign-up">
                Sign up
              </ButtonLink>
            )}
            <ButtonLink tone={signUpOpen ? "plain" : "main"} href="/sign-in/adult">
              Sign in
            </ButtonLink>
          </div>
        </div>
      </div>
      <div className="grid gap-3 sm:grid-cols-3">
        {STEPS.map(({ Icon, title, words }) => (
          <Panel key={title} className="flex gap-3">
            <Icon className="mt-1 size-7 shrink-0 text-accent" />
            <div>
              <h3 className="text-xl">{title}</h3>
              <p className="text-soft">{words}</p>
            </div>
          </Panel>
        ))}
      </div>
      <Link href="/privacy" className="flex min-h-11 items-center self-center text-accent underline">
        What Reckon stores
      </Link>
    </PageShell>
  );
}
