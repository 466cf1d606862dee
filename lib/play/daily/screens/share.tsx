"use client";

import { Share2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Button } from "@/lib/ui/button";

const WORDS = wordsOf("dailyShare");

/** By the device's own share sheet, or else its clipboard. Plain http has neither, so there the text is selected. */
export function Share({ text }: { readonly text: string }): ReactNode {
  const shown = useRef<HTMLParagraphElement>(null);
  const [said, say] = useState("");

  async function share(): Promise<void> {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
    try {
      await navigator.clipboard.writeText(text);
      say(WORDS.copied);
    } catch {
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      say(WORDS.selected);
    }
  }

  return (
    <section
      aria-label={WORDS.label}
      className="piece grid items-center gap-x-6 gap-y-3 rounded-3xl bg-yellow/20 p-4 md:grid-cols-2"
    >
      <p ref={shown} className="wrap-anywhere select-all whitespace-pre-line rounded-2xl bg-surface px-4 py-3 text-sm">
        {text}
      </p>
      <div className="flex flex-col gap-3 text-center">
        <Button onClick={share}>
          <Share2 />
          {WORDS.share}
        </Button>
        <p role="status" className="text-sm text-soft">
          {said || WORDS.noAnswers}
        </p>
      </div>
    </section>
  );
}
