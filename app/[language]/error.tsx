"use client";

import type { ReactNode } from "react";
import { ButtonLink } from "@/lib/ui/button";
import { Empty } from "@/lib/ui/empty";
import { PageShell } from "@/lib/ui/page-shell";
import { TryAgain } from "@/lib/ui/try-again";

export default function ErrorPage(): ReactNode {
  return (
    <PageShell title="Something went wrong">
      <Empty
        title="That was our slip, not yours"
        number="?"
        action={
          <>
            <TryAgain />
            <ButtonLink href="/">Go to the games</ButtonLink>
          </>
        }
      >
        Try again. If it keeps happening, tell whoever looks after Reckon for you.
      </Empty>
    </PageShell>
  );
}
