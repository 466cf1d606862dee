"use client";

import { type ReactNode, useEffect, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { sourceOfSite } from "@/lib/platform/site";

const WORDS = wordsOf("siteSource");

/** The address is given to `reckon site`, after the page was built. */
export function SiteSource(): ReactNode {
  const [source, setSource] = useState<string>();
  useEffect(() => setSource(sourceOfSite()), []);
  if (!source) return <p>{WORDS.ask}</p>;
  const link = (
    <a href={source} dir="ltr" className="wrap-anywhere text-link">
      {source}
    </a>
  );
  return <p>{WORDS.at({ link })}</p>;
}
