"use client";

import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ButtonLink } from "@/lib/ui/button";
import { Empty } from "@/lib/ui/empty";
import { PageShell } from "@/lib/ui/page-shell";
import { TryAgain } from "@/lib/ui/try-again";

const WORDS = wordsOf("errorPage");

export default function ErrorPage(): ReactNode {
  return (
    <PageShell title={WORDS.title}>
      <Empty
        title={WORDS.heading}
        number="?"
        action={
          <>
            <TryAgain />
            <ButtonLink href="/">{WORDS.goToGames}</ButtonLink>
          </>
        }
      >
        {WORDS.advice}
      </Empty>
    </PageShell>
  );
}
