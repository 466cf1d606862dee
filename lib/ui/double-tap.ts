/**
 * Children tap twice, and hold keys down. The second half of a double tap would press a control again, or press whatever
 * has taken its place: Hint on a new card, or the answer to a question. So it is dropped, here, for every page.
 *
 * It is told by time and place, since a touch screen does not count clicks. A control that is meant to be pressed
 * several times running, such as a digit or Undo, has `data-repeats`, or lies within something that has.
 */
import { latinKey } from "./latin-key";

/** Milliseconds from a finger lifting, or a key going down, in which another press is the same one again. */
export const DOUBLE_TAP_MS = 400;

/** Pixels by which a finger may miss the spot that it has just left. */
const SAME_SPOT = 32;

/** A dialog counts, because a tap on its backdrop closes it. */
const CONTROLS = "button, a, summary, label, input, dialog";

/** Keys that give an order. The rest write, move or undo (U), and may be pressed as fast as anyone likes. */
export const ORDER_KEY = /^([a-tv-z ]|enter)$/i;

/** Keys that go on working while they are held down. */
const HELD_KEY = /^(Arrow.+|Backspace|[-+=])$/;

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly control: Element;
  at: number;
}

const secondPresses = new WeakSet<Event>();

/** Whether a key is held, or has been pressed twice by a slip. It may still be typed, but is no shortcut. */
export function isSecondPress(event: KeyboardEvent): boolean {
  return secondPresses.has(event);
}

/** Listens ahead of the page's own handlers, and gives the way to stop. */
export function guardDoubleTaps(): () => void {
  const listening = new AbortController();
  const first = { capture: true, signal: listening.signal };
  let lastTap: Tap | null = null;
  let lastKey: KeyboardEvent | null = null;
  let dropping = false;

  function onPointerDown(event: PointerEvent): void {
    const control = controlAt(event.target);
    lastKey = null;
    dropping = lastTap !== null && isSecondTap(lastTap, event);
    if (dropping) event.stopPropagation();
    else if (!control || control.matches(":disabled, [aria-disabled=true], [aria-disabled=true] *")) lastTap = null;
    else lastTap = { x: event.clientX, y: event.clientY, control, at: event.timeStamp };
  }

  function onPointerUp({ timeStamp }: PointerEvent): void {
    if (lastTap && !dropping) lastTap.at = timeStamp;
  }

  function onClick(event: MouseEvent): void {
    if (dropping) drop(event);
    dropping = false;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, repeat, target, timeStamp } = event;
    const again = lastKey?.key === key && timeStamp - lastKey.timeStamp < DOUBLE_TAP_MS;
    lastTap = null;
    dropping = false;
    const meant = isPress(event) && controlAt(target)?.closest("[data-repeats]") && target === lastKey?.target;
    if (repeat ? HELD_KEY.test(key) : !again || !ORDER_KEY.test(latinKey(event)) || meant) lastKey = event;
    else if (isPress(event)) drop(event);
    else secondPresses.add(event);
  }

  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("pointerup", onPointerUp, first);
  addEventListener("click", onClick, first);
  addEventListener("keydown", onKeyDown, first);
  return () => listening.abort();
}

function isSecondTap({ x, y, control, at }: Tap, { clientX, clientY, target, timeStamp }: PointerEvent): boolean {
  if (timeStamp - at >= DOUBLE_TAP_MS || Math.hypot(clientX - x, clientY - y) > SAME_SPOT) return false;
  if (controlAt(target) === control) return !control.closest("[data-repeats]");
  // While the first control is still there, a tap beside it was aimed at its neighbour.
  return controlAt(document.elementFromPoint(x, y)) !== control;
}

/** Whether the browser itself would press a control, or send a form, for this key. */
function isPress({ key, target }: KeyboardEvent): boolean {
  const pressed = key === "Enter" ? "button, a, summary, input" : key === " " ? "button, summary" : null;
  return pressed !== null && target instanceof Element && target.matches(pressed);
}

function controlAt(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
