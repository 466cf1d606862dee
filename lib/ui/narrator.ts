/** "Read everything aloud": speaks what is marked `data-read` as it appears, while the root's `data-support` asks. */
import { frontDialog } from "./front-dialog";
import { Narration } from "./narration";
import { readableIn } from "./spoken";
import { ownVoice, utteranceOf } from "./voice";

/** Milliseconds from a change to a look at the screen, so that a move is read once it has settled. */
const SETTLING = 200;

const narration = new Narration();
/** Also keeps it from being collected, which in Chromium loses its `end`. */
let utterance: SpeechSynthesisUtterance | null = null;
let isSettling = false;
let isWatching = false;
let hasSpoken = false;

/** It may be called again, and is still one narrator. */
export function narrate(): void {
  if (isWatching || !("speechSynthesis" in window)) return;
  isWatching = true;
  new MutationObserver(lookSoon).observe(document.documentElement, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["data-read", "data-support", "open", "popover", "hidden", "class"],
  });
  speechSynthesis.addEventListener("voiceschanged", lookSoon);
  document.addEventListener("visibilitychange", look);
  addEventListener("pagehide", hush);
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, onGesture, { capture: true });
  lookSoon();
}

function lookSoon(): void {
  if (isSettling) return;
  isSettling = true;
  setTimeout(() => {
    isSettling = false;
    look();
  }, SETTLING);
}

function isWanted(): boolean {
  return !document.hidden && document.documentElement.matches('[data-support~="read-aloud"]');
}

function look(): void {
  const voice = ownVoice();
  if (!voice || !isWanted()) {
    hush();
    return;
  }
  // Safari does not always say that it has stopped.
  if (!speechSynthesis.speaking && !speechSynthesis.pending) narration.finished();
  const dialog = frontDialog();
  const all = readableIn(document.body);
  const words = narration.next(dialog ? readableIn(dialog) : all, all);
  if (words !== null) say(words, voice);
  else if (narration.saying === null) hush();
}

function say(words: string, voice: SpeechSynthesisVoice): void {
  const own = utteranceOf(words, voice);
  utterance = own;
  own.onstart = () => {
    hasSpoken = true;
  };
  own.onend = () => {
    if (utterance !== own) return;
    utterance = null;
    narration.finished();
    look();
  };
  // It was not allowed yet, or the Read aloud button has taken over.
  own.onerror = () => {
    if (utterance !== own) return;
    utterance = null;
    narration.skip(readableIn(document.body));
  };
  if (speechSynthesis.speaking || speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(own);
}

/** Stops only its own words. */
function hush(): void {
  narration.finished();
  if (!utterance) return;
  utterance = null;
  speechSynthesis.cancel();
}

/** A browser may keep a page silent until it is touched, and Safari until it speaks within that very touch. */
function onGesture({ target }: Event): void {
  if (target instanceof Element && target.closest("[data-read-aloud]")) {
    // That button reads it all, and Safari would report the interruption as an ordinary end.
    hush();
    narration.skip(readableIn(document.body));
  } else if (!hasSpoken && isWanted()) {
    narration.startAgain();
    look();
    const voice = ownVoice();
    if (!utterance && voice) say("", voice);
  }
}
