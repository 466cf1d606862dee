"use client";

import { type ReactNode, useEffect, useState } from "react";
import { localPath } from "@/lib/platform/language/local-path";
import { wordsOf } from "@/lib/platform/language/words";
import { PageShell } from "@/lib/ui/page-shell";
import { readRequest } from "../request";
import { LookUpPage } from "./look-up-page";

const WORDS = wordsOf("lookUp");

/** One stored page stands in for every look-up, so it can read the address only once it is on the device. */
export function OfflineLookUp(): ReactNode {
  const [query, setQuery] = useState<URLSearchParams | null>(null);

  useEffect(() => {
    const asked = new URLSearchParams(location.search);
    const { moveTo } = readRequest(asked);
    if (moveTo) history.replaceState(history.state, "", localPath(moveTo));
    setQuery(asked);
  }, []);

  // The browser looked for the address's fragment before there was anything to find.
  useEffect(() => {
    if (query && location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, [query]);

  if (query) return <LookUpPage query={query} />;
  return (
    <PageShell game="adsumudi" title={WORDS.title}>
      <noscript>{WORDS.needsScript}</noscript>
    </PageShell>
  );
}
