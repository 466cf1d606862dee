"use client";

import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { isDone } from "@/lib/play/device/assignments";
import { AssignedLink } from "@/lib/play/practice/assigned-link";
import { useUndelivered } from "@/lib/play/practice/undelivered";
import { ChipLink } from "@/lib/ui/chip";
import { useSetWork } from "./use-set-work";

const WORDS = wordsOf("homeSetWork");

/** One row: the player's next assignment, or why their work may not have come. It takes no room when there is neither. */
export function HomeAssignments(): ReactNode {
  const { all, delivery } = useSetWork();
  const undelivered = useUndelivered(delivery);
  const [next] = all;
  const toDo = all.filter((stored) => !isDone(stored)).length;
  // With no connection there is nothing to mend, so work that is on the device comes first.
  if (undelivered && (delivery !== "unreachable" || toDo === 0)) {
    return <Row others={toDo > 0 && WORDS.toDo({ count: toDo })}>{undelivered}</Row>;
  }
  if (!next) return null;
  return (
    <Row others={toDo > 1 && WORDS.more({ count: toDo - 1 })}>
      <AssignedLink {...next} last={toDo === 0 && delivery === "current"} />
    </Row>
  );
}

function Row({ others, children }: { readonly others: string | false; readonly children: ReactNode }): ReactNode {
  return (
    <section aria-label={WORDS.title} data-assigned className="flex items-center gap-2">
      {children}
      {others && <ChipLink href="/practice">{others}</ChipLink>}
    </section>
  );
}
