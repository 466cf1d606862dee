/**
 * Opening a `<dialog>` over the page. For `showModal` Chromium restyles every element behind, and again on closing, which
 * took a cheap tablet up to 150 ms. So where the browser has the parts, a dialog opens as a popover that covers the
 * screen, and becomes a true modal only when someone moves through it with Tab, or a second dialog opens.
 */
import { hideOthers } from "aria-hidden";
import { type RefObject, use, useEffect, useEffectEvent, useRef } from "react";
import { Paused } from "./paused";

/** Turns the dialog that is open as a popover into a true modal. There is never more than one. */
let makeModal: (() => void) | undefined;

interface ModalProps {
  readonly ref: RefObject<HTMLDialogElement | null>;
  readonly "aria-modal": true | undefined;
}

/**
 * Gives the props for a `<dialog>`, which must fill the screen so that no tap gets past it. Focus starts on whatever has
 * `data-autofocus`, and goes back afterwards. `onClose` is called for Escape and Android's back button.
 */
export function useModal(wanted: boolean, onClose: () => void): ModalProps {
  const open = !use(Paused) && wanted;
  const ref = useRef<HTMLDialogElement>(null);
  const dismiss = useEffectEvent(onClose);

  useEffect(() => {
    const dialog = ref.current;
    if (!open || !dialog) return;
    const opener = document.activeElement;
    const closing = new AbortController();
    // A true modal closes itself. The event comes late, so it may be from the last time that it was open.
    dialog.addEventListener("close", () => dialog.open || dialog.popover || dismiss(), { signal: closing.signal });
    // A popover cannot lie over a true modal, so dialogs that are open together are all modal.
    makeModal?.();
    if (!("CloseWatcher" in window) || document.querySelector("dialog[open]")) dialog.showModal();
    else showAsPopover(dialog, () => dismiss(), closing.signal);
    dialog.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => {
      closing.abort();
      dialog.close();
      refocus(opener);
    };
  }, [open]);

  return { ref, "aria-modal": open || undefined };
}

function showAsPopover(dialog: HTMLDialogElement, dismiss: () => void, closing: AbortSignal): void {
  const ending = new AbortController();
  const untilEnded = { capture: true, signal: ending.signal };
  dialog.popover = "manual";
  dialog.showPopover();
  // Chromium heeds `aria-modal` itself only on a Mac.
  const unhideOthers = hideOthers(dialog);
  ending.signal.addEventListener("abort", () => {
    makeModal = undefined;
    unhideOthers();
    dialog.popover = null;
  });
  closing.addEventListener("abort", () => ending.abort());
  new CloseWatcher({ signal: ending.signal }).addEventListener("close", dismiss);

  makeModal = () => {
    const focused = document.activeElement;
    ending.abort();
    if (dialog.isConnected) dialog.showModal();
    refocus(focused);
  };
  const holds = (target: EventTarget | null): boolean => target instanceof Node && dialog.contains(target);
  function keepFocus({ target, relatedTarget }: FocusEvent): void {
    if (dialog.ariaModal && !holds(target)) refocus(holds(relatedTarget) ? relatedTarget : dialog);
  }
  window.addEventListener("focusin", keepFocus, untilEnded);
  window.addEventListener("keydown", ({ key }) => key === "Tab" && makeModal?.(), untilEnded);
}

function refocus(element: EventTarget | null): void {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}
