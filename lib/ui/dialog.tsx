"use client";

import { X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipButton } from "./chip";
import { useModal } from "./use-modal";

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

/** A sheet from the bottom on a phone, and a box in the middle elsewhere. */
export function Dialog({ open, onClose, title, wide, children }: DialogProps): ReactNode {
  const modal = useModal(open, onClose);
  const titleId = useId();

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is beside the sheet, and its key is Escape
    <dialog
      {...modal}
      aria-labelledby={titleId}
      onClick={(event) => event.target === event.currentTarget && onClose()}
      className="size-full max-h-none max-w-none overflow-clip bg-edge/60 text-ink backdrop:hidden open:flex"
    >
      {open && (
        <div
          data-wide={wide || undefined}
          className="piece mx-auto mt-auto max-h-[92dvh] w-full max-w-lg data-wide:max-w-5xl overflow-auto overscroll-contain rounded-t-3xl relative bg-paper motion-safe:animate-rise sm:mb-auto sm:rounded-3xl"
        >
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
        </div>
      )}
    </dialog>
  );
}
