"use client";

import { useEffect } from "react";
import { isRoomAddress } from "@/lib/platform/room-address";
import { serverAnswers } from "../client/reload";

const RETRY_MS = 2000;

/** For the page that stands in when the server is away. At a room's address, it goes back in as soon as it can. */
export function BackToRoom(): null {
  useEffect(() => {
    if (!isRoomAddress(location.pathname)) return undefined;
    const timer = setInterval(async () => {
      if (!(await serverAnswers())) return;
      clearInterval(timer);
      location.reload();
    }, RETRY_MS);
    return () => clearInterval(timer);
  }, []);
  return null;
}
