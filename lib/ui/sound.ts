/** Quiet sounds, made from sine waves. They are off until someone turns them on, for the whole device. */
import { useEffect, useRef } from "react";

const KEY = "reckon:sound";

/** Each note in semitones from the C above middle C. A miss is low and short, and is no buzzer. */
const TUNES = { step: [7], miss: [-3, -5], score: [4, 9], win: [0, 4, 7, 12] } as const;

export type Sound = keyof typeof TUNES;

const C_HERTZ = 523.25;
const NOTE_SECONDS = { gap: 0.09, rise: 0.01, fade: 0.3 } as const;
const LOUDNESS = 0.07;

let audio: AudioContext | undefined;

export function soundIsOn(): boolean {
  try {
    return localStorage.getItem(KEY) === "on";
  } catch {
    return false;
  }
}

/** Where storage is blocked, it stays off. */
export function turnSound(on: boolean): void {
  try {
    localStorage.setItem(KEY, on ? "on" : "off");
  } catch {
    return;
  }
  playSound("score");
}

export function playSound(sound: Sound): void {
  // Before a first tap the browser would hold the notes back, and play them all at that tap.
  if (!soundIsOn() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [place, semitones] of TUNES[sound].entries()) {
    const start = audio.currentTime + place * NOTE_SECONDS.gap;
    const note = new OscillatorNode(audio, { frequency: C_HERTZ * 2 ** (semitones / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LOUDNESS, start + NOTE_SECONDS.rise)
      .exponentialRampToValueAtTime(LOUDNESS / 100, start + NOTE_SECONDS.fade);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS.fade);
  }
}

/** Plays each time that `count` goes up. What was there when the screen opened is silent. */
export function useSound(sound: Sound, count: number): void {
  const before = useRef(count);
  useEffect(() => {
    if (count > before.current) playSound(sound);
    before.current = count;
  }, [sound, count]);
}
