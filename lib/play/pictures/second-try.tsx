"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipButton } from "@/lib/ui/chip";
import { ReadAloud } from "@/lib/ui/read-aloud";
import { useModal } from "@/lib/ui/use-modal";
import { PictureAndPad, type PicturedSum } from "./picture-and-pad";

const WORDS = wordsOf("pictureFrame");

interface SecondTryProps extends PicturedSum {
  readonly onClose: () => void;
}

/** A sum's picture and the number pad. It covers the whole screen for as long as it is mounted, wherever that is. */
export function SecondTry({ onClose, ...pictured }: SecondTryProps): ReactNode {
  const modal = useModal(true, onClose);
  return (
    <dialog
      {...modal}
      data-reads
      aria-label={WORDS.title}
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
            <ChipButton aria-label={WORDS.close} onClick={onClose}>
              <X strokeWidth={3} />
            </ChipButton>
          </>
        }
      />
    </dialog>
  );
}
