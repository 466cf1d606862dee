import type { ReactNode } from "react";
import { plainMaths } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { keepSumsWhole } from "@/lib/ui/keep-sums";

const WORDS = wordsOf("ui");

/** A number in any digits, with the mark that keeps it in its place, or a sum in brackets. */
const TERM = String.raw`\p{Nd}+\u200e*|\([^()]+\)`;
/** A bottom that is still being entered is empty. */
const FRACTION = new RegExp(String.raw`((?:${TERM})/(?:${TERM}|(?=\u2069?$)))`, "u");

/** A message, or a sum that `maths` has written, with each of its fractions stacked. */
export function Maths({ children: text }: { readonly children: string }): ReactNode {
  return text.split(FRACTION).map((part, at) => {
    if (at % 2 === 0) return part;
    const [top = "", bottom = ""] = part.replace(/[()]/g, "").split("/");
    return (
      <span
        key={at}
        role="img"
        dir="ltr"
        aria-label={WORDS.fraction({ top: plainMaths(top), bottom: plainMaths(bottom) })}
        className="mx-[0.08em] inline-flex flex-col text-center align-middle text-[0.8em] leading-[1.1] *:px-[0.12em]"
      >
        <span className="border-current border-b-[max(1.5px,0.09em)]">{keepSumsWhole(top)}</span>
        <span>{keepSumsWhole(bottom) || "\u00a0"}</span>
      </span>
    );
  });
}
