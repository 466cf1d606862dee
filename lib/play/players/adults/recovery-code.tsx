import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { Button, ButtonLink } from "@/lib/ui/button";

const WORDS = wordsOf("adultForm");

const focus = (element: HTMLElement | null): void => element?.focus();

export function RecoveryCode({ code, onKept }: { readonly code: string; readonly onKept: () => void }): ReactNode {
  const file = `${WORDS.recovery.fileTitle}\n\n${code}\n\n${WORDS.recovery.fileNote({ address: `${location.origin}/recover` })}\n`;
  return (
    <div className="flex flex-col gap-4">
      <p ref={focus} tabIndex={-1} className="outline-none">
        {WORDS.recovery.keep({ b: (words) => <strong className="font-semibold">{words}</strong> })}
      </p>
      <code
        dir="ltr"
        className="select-all rounded-2xl bg-tint px-2 py-4 text-center font-display font-semibold text-lg sm:text-2xl"
      >
        {code}
      </code>
      <ButtonLink
        href={`data:text/plain;charset=utf-8,${encodeURIComponent(file)}`}
        download="reckon-recovery-code.txt"
      >
        <Download /> {WORDS.recovery.save}
      </ButtonLink>
      <Button tone="main" onClick={onKept}>
        {WORDS.recovery.kept}
      </Button>
    </div>
  );
}
