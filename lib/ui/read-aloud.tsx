"use client";

import { Speech, Square } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipButton } from "./chip";
import { readableIn } from "./spoken";
import { useOwnVoice, utteranceOf } from "./voice";

const WORDS = wordsOf("ui");

/** Reads what is marked `data-read` within the nearest `data-reads`. On a device with no voice of its own, it is not there. */
export function ReadAloud({ className }: { readonly className?: string }): ReactNode {
  const voice = useOwnVoice();
  const [reading, setReading] = useState(false);
  const hushIfReading = useEffectEvent((): void => {
    if (reading) speechSynthesis.cancel();
  });
  useEffect(() => () => hushIfReading(), []);
  if (!voice) return null;

  function read(button: Element, by: SpeechSynthesisVoice): void {
    const root = button.closest("[data-reads]");
    speechSynthesis.cancel();
    setReading(!reading);
    if (reading || !root) return;
    const stop = (): void => setReading(false);
    speechSynthesis.speak(Object.assign(utteranceOf(readableIn(root).join(" "), by), { onend: stop, onerror: stop }));
  }

  return (
    <ChipButton
      data-read-aloud
      aria-label={WORDS.readAloud}
      aria-pressed={reading}
      className={className}
      onClick={({ currentTarget }) => read(currentTarget, voice)}
    >
      {reading ? <Square className="fill-current" /> : <Speech />}
    </ChipButton>
  );
}
