"use client";

import type { ReactNode } from "react";
import { keepSections } from "#reader";
import type { Sections } from "@/lib/platform/language/section";

interface PageWordsProps {
  readonly language: string;
  readonly sections: Sections;
  readonly children: ReactNode;
}

/** Hands a page's words to the browser. It cannot wait for an effect, since its children read them as they are drawn. */
export function PageWords({ language, sections, children }: PageWordsProps): ReactNode {
  keepSections(language, sections);
  return children;
}
