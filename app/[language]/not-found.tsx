import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ButtonLink } from "@/lib/ui/button";
import { Empty } from "@/lib/ui/empty";
import { PageShell } from "@/lib/ui/page-shell";

export const metadata: Metadata = { title: "Page not found" };

export default function NotFoundPage(): ReactNode {
  return (
    <PageShell title="Page not found">
      <Empty
        title="There is nothing here"
        number={404}
        action={
          <ButtonLink href="/" tone="main">
            Go to the games
          </ButtonLink>
        }
      >
        The monster says that it did not eat this page. Check the address for a slip.
      </Empty>
    </PageShell>
  );
}
