import { type ReactNode, useState } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { soundIsOn, turnSound } from "./sound";
import { Switch } from "./switch";

const WORDS = wordsOf("sounds");

/** It reads the device's setting as it mounts, so it cannot be rendered on the server. Put it in a dialog. */
export function SoundSwitch(): ReactNode {
  const [on, setOn] = useState(soundIsOn);
  function change(wanted: boolean): void {
    turnSound(wanted);
    setOn(soundIsOn());
  }
  return <Switch label={WORDS.label} note={WORDS.note} checked={on} onChange={change} />;
}
