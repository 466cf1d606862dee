"use client";

import { type ReactNode, useEffect, useState } from "react";
import { hasServer } from "@/lib/platform/site";

/** For a page that is built ahead. On a site with no server, what it holds goes as the page wakes. */
export function WithServer({ children }: { readonly children: ReactNode }): ReactNode {
  const [isShown, setShown] = useState(true);
  useEffect(() => setShown(hasServer()), []);
  return isShown && children;
}
