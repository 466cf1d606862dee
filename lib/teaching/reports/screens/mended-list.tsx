import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import type { MendedMistake } from "../findings";

const WORDS = wordsOf("reportNotes");

/** Says why a mistake is not among the findings. */
export function MendedList({ mended }: { readonly mended: readonly MendedMistake[] }): ReactNode {
  if (mended.length === 0) return null;
  return (
    <ul aria-label={WORDS.mended} className="flex flex-col gap-1 rounded-2xl bg-good-tint px-4 py-2 text-sm">
      {mended.map(({ key, title, counts }) => (
        <li key={key} className="wrap-anywhere flex gap-2">
          <Check className="mt-0.5 size-4 shrink-0 text-good" strokeWidth={3} />
          <p>
            <b className="font-semibold">{WORDS.mendedOne({ title })}</b> {counts}
          </p>
        </li>
      ))}
    </ul>
  );
}
