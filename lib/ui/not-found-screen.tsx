"use client";

import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ButtonLink } from "./button";
import { Empty } from "./empty";
import { PageShell } from "./page-shell";

const WORDS = wordsOf("notFound");

/** Next sends this with every page. Drawn on the server, its monster would add a tenth to each. */
export function NotFoundScreen(): ReactNode {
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
