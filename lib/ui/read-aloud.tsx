"use client";

import { Speech, Square } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { ChipButton } from "./chip";
import { spokenIn } from "./spoken";

/** A little slower than a voice's own pace, for a child who is following the numbers. */
const PACE = 0.9;

/** A voice that is not the device's own would send the words to its maker. */
function ownVoice(): SpeechSynthesisVoice | undefined {
  const english = speechSynthesis.getVoices().filter((voice) => voice.localService && /^en\b/.test(tagOf(voice)));
  return (
    english.find((voice) => tagOf(voice) === navigator.language) ?? english.find((voice) => voice.default) ?? english[0]
  );
}

/** Android writes en_GB. */
function tagOf({ lang }: SpeechSynthesisVoice): string {
  return lang.replace("_", "-");
}

function useOwnVoice(): SpeechSynthesisVoice | undefined {
  const [voice, setVoice] = useState<SpeechSynthesisVoice>();
  useEffect(() => {
    if (!("speechSynthesis" in window)) return undefined;
    const find = (): void => setVoice(ownVoice());
    const hush = (): void => speechSynthesis.cancel();
    const listening = new AbortController();
    find();
    speechSynthesis.addEventListener("voiceschanged", find, listening);
    addEventListener("pagehide", hush, listening);
    return () => listening.abort();
  }, []);
  return voice;
}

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
    const utterance = new SpeechSynthesisUtterance(spokenIn(root));
    speechSynthesis.speak(
      Object.assign(utterance, { voice: by, lang: tagOf(by), rate: PACE, onend: stop, onerror: stop }),
    );
  }

  return (
    <ChipButton
      data-read-aloud
      aria-label="Read aloud"
      aria-pressed={reading}
      className={className}
      onClick={({ currentTarget }) => read(currentTarget, voice)}
    >
      {reading ? <Square className="fill-current" /> : <Speech />}
    </ChipButton>
  );
}
