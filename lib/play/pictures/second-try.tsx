"use client";

import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipButton } from "@/lib/ui/chip";
import { ReadAloud } from "@/lib/ui/read-aloud";
import { PictureAndPad, type PicturedSum } from "./picture-and-pad";

const WORDS = wordsOf("pictureFrame");

interface SecondTryProps extends PicturedSum {
  readonly onClose: () => void;
}

/** A sum's picture and the number pad. It covers the whole screen for as long as it is mounted, wherever that is. */
export function SecondTry({ onClose, ...pictured }: SecondTryProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);

  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    // The browser gives the focus back when a dialog is closed, but not when it is taken away.
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      data-reads
      aria-label={WORDS.title}
      onClose={onClose}
      className="size-full max-h-none max-w-none overscroll-contain bg-paper text-start font-normal font-sans text-base text-ink"
    >
      <PictureAndPad
        {...pictured}
        inDialog
        className="gutters h-full min-h-[32rem] cramped:min-h-[44rem] wide:min-h-[20rem]"
        heading={
          <>
            <h2 className="me-auto text-xl tablet:text-2xl">{WORDS.title}</h2>
            <ReadAloud />
            <ChipButton aria-label={WORDS.close} onClick={() => dialog.current?.close()}>
              <X strokeWidth={3} />
            </ChipButton>
          </>
        }
      />
    </dialog>
  );
}
