import { School } from "lucide-react";
import type { ReactNode } from "react";
import { withNext } from "@/lib/people/accounts/next-path";
import { wordsOf } from "@/lib/platform/language/words";
import { readSettings } from "@/lib/platform/settings";
import { ButtonLink } from "@/lib/ui/button";
import { Link } from "@/lib/ui/link";
import { PageShell } from "@/lib/ui/page-shell";

const WORDS = wordsOf("adultSignIn");

/** The narrow page on which an adult signs in or up. */
export function SignInPage({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <PageShell title={title} className="mx-auto flex w-full max-w-md flex-col gap-5 sm:pt-6">
      {children}
    </PageShell>
  );
}

/** Nothing, unless the server has a provider. */
export function SchoolButton({ next }: { readonly next: string }): ReactNode {
  const { school } = readSettings();
  if (!school) return null;
  return (
    <ButtonLink href={withNext("/sign-in/school", next)}>
      <School /> {school.name ? WORDS.withProvider({ name: school.name }) : WORDS.withSchool}
    </ButtonLink>
  );
}

/** A question, and the link that answers it. */
export function OtherWay({
  ask,
  href,
  children,
}: {
  readonly ask: string;
  readonly href: string;
  readonly children: string;
}): ReactNode {
  return (
    <p className="-my-2.5 text-center text-soft">
      {ask}{" "}
      <Link href={href} className="text-link inline-flex min-h-11 items-center">
        {children}
      </Link>
    </p>
  );
}
