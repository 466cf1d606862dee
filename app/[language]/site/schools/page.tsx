import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { SiteSource } from "@/lib/play/home/site-source";
import { PageShell } from "@/lib/ui/page-shell";

const WORDS = wordsOf("forSchools");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

/** On a site with no server: what it keeps, what it lacks, and where a school can get the rest. */
export default function ForSchoolsPage(): ReactNode {
  return (
    <PageShell title={WORDS.title} className="mx-auto flex w-full max-w-2xl flex-col gap-6 *:flex *:flex-col *:gap-2">
      {[WORDS.here, WORDS.rest].map(({ title, text }) => (
        <section key={title}>
          <h2 className="text-2xl">{title}</h2>
          <p>{text}</p>
        </section>
      ))}
      <section>
        <h2 className="text-2xl">{WORDS.getTitle}</h2>
        <p>
          {WORDS.free({
            code: (typed) => (
              <code dir="ltr" className="whitespace-nowrap">
                {typed}
              </code>
            ),
          })}
        </p>
        <SiteSource />
      </section>
    </PageShell>
  );
}
