"use client";

import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "./button";

const WORDS = wordsOf("ui");

/** Loads the page afresh, which also mends a tab that is older than the server. */
export function TryAgain(): ReactNode {
  return (
    <Button tone="main" onClick={() => location.reload()}>
      <RotateCw strokeWidth={2.5} />
      {WORDS.tryAgain}
    </Button>
  );
}
