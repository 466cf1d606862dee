"use client";

import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipButton } from "./chip";

const WORDS = wordsOf("ui");

interface DialogProps {
  readonly open: boolean;
  /** Called for the close button, Escape, and a tap outside. */
  readonly onClose: () => void;
  readonly title: string;
  /** For pictures side by side. */
  readonly wide?: boolean;
  /** Mounted only while open. Focus starts on whatever has `data-autofocus`. */
  readonly children: ReactNode;
}

/** A sheet from the bottom on a phone, and a box in the middle elsewhere. The browser traps and returns the focus. */
export function Dialog({ open, onClose, title, wide, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    if (!open) return dialog.current?.close();
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
  }, [open]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and its key is the dialog's own Escape
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      data-wide={wide || undefined}
      // React passes the closing of a dialog within this one up to here.
      onClose={(event) => open && event.target === event.currentTarget && onClose()}
      onClick={(event) => event.target === event.currentTarget && onClose()}
      className="piece mx-auto mt-auto max-h-[92dvh] w-full max-w-lg data-wide:max-w-5xl overscroll-contain rounded-t-3xl bg-paper text-ink backdrop:bg-edge/60 motion-safe:animate-rise sm:mb-auto sm:rounded-3xl"
    >
      {open && (
        <div className="flex flex-col gap-4 p-4 pb-[max(1.5rem,env(safe-area-inset-bottom))] tablet:p-6 short:gap-2 short:p-3">
          <div className="flex items-center justify-between gap-3">
            <h2 id={titleId} data-read="" className="text-2xl">
              {title}
            </h2>
            <ChipButton aria-label={WORDS.close} onClick={onClose}>
              <X strokeWidth={3} />
            </ChipButton>
          </div>
          {children}
        </div>
      )}
    </dialog>
  );
}
