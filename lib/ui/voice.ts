/** The device's own voice for the reader's language. One that is not its own would send the words to its maker. */
import { useEffect, useState } from "react";
import { currentLanguage } from "#reader";

/** A little slower than a voice's own pace, for a child who is following the numbers. */
const PACE = 0.9;

export function ownVoice(): SpeechSynthesisVoice | undefined {
  if (!("speechSynthesis" in window)) return undefined;
  const [wanted] = currentLanguage().locale.split("-");
  const fluent = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === wanted);
  return (
    fluent.find((voice) => tagOf(voice) === navigator.language) ?? fluent.find((voice) => voice.default) ?? fluent[0]
  );
}

/** Android writes en_GB. */
function tagOf({ lang }: SpeechSynthesisVoice): string {
  return lang.replace("_", "-");
}

export function utteranceOf(words: string, voice: SpeechSynthesisVoice): SpeechSynthesisUtterance {
  return Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: tagOf(voice), rate: PACE });
}

/** A browser may list its voices only after a while. */
export function useOwnVoice(): SpeechSynthesisVoice | undefined {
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
