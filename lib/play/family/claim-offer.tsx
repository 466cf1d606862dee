"use client";

import { lazy, type ReactNode, Suspense } from "react";
import { withWords } from "@/lib/platform/language/words";
import { useKnown } from "@/lib/play/players/use-known";

const Claims = lazy(async () => ({ default: (await withWords(import("./claims"))).Claims }));

/** Asks a pupil whether one of a family's players is theirs. Where there are none, it loads nothing and takes no room. */
export function FamilyClaimOffer(): ReactNode {
  const known = useKnown();
  if (known?.player?.kind !== "pupil" || known.family.length === 0) return null;
  return (
    <Suspense>
      <Claims pupil={known.player.name} family={known.family} />
    </Suspense>
  );
}
