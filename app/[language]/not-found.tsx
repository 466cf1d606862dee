import type { Metadata } from "next";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ButtonLink } from "@/lib/ui/button";
import { Empty } from "@/lib/ui/empty";
import { PageShell } from "@/lib/ui/page-shell";

const WORDS = wordsOf("notFound");

export function generateMetadata(): Metadata {
  return { title: WORDS.title };
}

export default function NotFoundPage(): ReactNode {
  return (
    <PageShell title={WORDS.title}>
      <Empty
        title={WORDS.heading}
        number={404}
        action={
          <ButtonLink href="/" tone="main">
            {WORDS.goToGames}
          </ButtonLink>
        }
      >
        {WORDS.advice}
      </Empty>
    </PageShell>
  );
}
