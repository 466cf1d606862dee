"use client";

import { useEffect } from "react";
import { splitPath } from "@/lib/platform/language/languages";
import { serverAnswers } from "../client/reload";

const RETRY_MS = 2000;

/** For the page that stands in when the server is away. At a room's address, it goes back in as soon as it can. */
export function BackToRoom(): null {
  useEffect(() => {
    if (!splitPath(location.pathname).path.startsWith("/room/")) return undefined;
    const timer = setInterval(async () => {
      if (!(await serverAnswers())) return;
      clearInterval(timer);
      location.reload();
    }, RETRY_MS);
    return () => clearInterval(timer);
  }, []);
  return null;
}
