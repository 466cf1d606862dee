"use client";

import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Button, ButtonLink } from "@/lib/ui/button";
import { Empty } from "@/lib/ui/empty";
import { PageShell } from "@/lib/ui/page-shell";
import type { SignInFailure } from "../ask";
import { UNREACHABLE } from "../ask";
import { enterByCard } from "../enter";
import { problemInWords } from "./problem-in-words";

const WORDS = wordsOf("pupilSignIn");

const NO_CARD: SignInFailure = { ok: false, code: "no-card" };

/** Where a card's QR code leads. Its secret is in the fragment, which no server or proxy is sent or can log. */
export function CardScreen(): ReactNode {
  const secret = useRef("");
  const [failure, setFailure] = useState<SignInFailure | null>(null);

  const enter = useCallback(async (): Promise<void> => {
    setFailure(null);
    setFailure(/^[\w-]{1,100}$/.test(secret.current) ? await enterByCard(secret.current) : NO_CARD);
  }, []);

  useEffect(() => {
    function takeCard(): void {
      secret.current = location.hash.slice(1);
      history.replaceState(null, "", location.pathname + location.search);
      void enter();
    }
    // Deferred until Next follows the history, or it would put the fragment back.
    const timer = setTimeout(takeCard);
    // A second card, scanned into the same tab, loads nothing.
    addEventListener("hashchange", takeCard);
    return () => {
      clearTimeout(timer);
      removeEventListener("hashchange", takeCard);
    };
  }, [enter]);

  return (
    <PageShell title={WORDS.title} className="flex">
      {failure ? (
        <Empty
          title={WORDS.card.failed}
          action={
            <>
              {failure === UNREACHABLE && (
                <Button tone="main" onClick={enter}>
                  {WORDS.card.tryAgain}
                </Button>
              )}
              <ButtonLink href="/sign-in">{WORDS.card.useCode}</ButtonLink>
            </>
          }
        >
          <span role="alert">{problemInWords(failure)}</span>
        </Empty>
      ) : (
        <Empty title={WORDS.card.reading} mood="thinking" />
      )}
    </PageShell>
  );
}
