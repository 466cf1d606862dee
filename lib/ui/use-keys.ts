import { use, useEffectEvent, useLayoutEffect } from "react";
import { plainDigits } from "@/lib/math/digits";
import { isSecondPress } from "./double-tap";
import { frontDialog } from "./front-dialog";
import { latinKey } from "./latin-key";
import { Paused } from "./paused";

export interface KeyPress extends Pick<KeyboardEvent, "code" | "shiftKey" | "target"> {
  /** In Latin letters and 0 to 9, whatever the keyboard's script. */
  readonly key: string;
  /** What the key would write in a text box. */
  readonly written: string;
}

/**
 * Shortcuts for a whole screen. `actionFor` gives what a key does, or nothing to leave it to the browser.
 * Keys are left alone in a text box, behind an open dialog, in a pause, and with Control, Alt or Command held.
 * A key that is held, or pressed twice by a slip, acts once.
 * `whileTyping` is for a screen whose shortcuts are keys that its text box has no use for. `inDialog` is for
 * the shortcuts of a dialog itself.
 */
export function useKeys(
  actionFor: (press: KeyPress) => (() => void) | undefined,
  { whileTyping = false, inDialog = false } = {},
): void {
  const paused = use(Paused);
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const typing = !whileTyping && event.target instanceof Element && event.target.matches("input, textarea, select");
    const covered = !inDialog && frontDialog();
    if (paused || typing || covered || event.ctrlKey || event.altKey || event.metaKey) return;
    const { key: written, code, shiftKey, target } = event;
    const action = actionFor({ key: plainDigits(latinKey(event)), written, code, shiftKey, target });
    if (!action) return;
    event.preventDefault();
    if (!isSecondPress(event)) action();
  });
  // A plain effect runs after the screen is shown, and would miss a key pressed in between.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
