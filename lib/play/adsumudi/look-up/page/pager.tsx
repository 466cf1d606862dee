import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { ChipLink } from "@/lib/ui/chip";

const WORDS = wordsOf("cardHelp");

interface PagerProps {
  readonly page: number;
  readonly pages: number;
  readonly through?: keyof typeof WORDS.pagers;
  readonly linkTo: (page: number) => string;
}

export function Pager({ page, pages, through = "pages", linkTo }: PagerProps): ReactNode {
  if (pages === 1) return null;
  return (
    <nav
      aria-label={WORDS.pagers[through].label}
      className="mx-auto grid w-full max-w-md grid-cols-[minmax(max-content,1fr)_auto_minmax(max-content,1fr)] cramped:flex cramped:flex-col items-center gap-2"
    >
      {page > 1 && (
        <ChipLink rel="prev" href={linkTo(page - 1)} className="justify-self-start">
          <ChevronLeft /> {WORDS.previous}
        </ChipLink>
      )}
      <span className="col-start-2 text-center text-sm text-soft">{WORDS.pagers[through].place({ page, pages })}</span>
      {page < pages && (
        <ChipLink rel="next" href={linkTo(page + 1)} className="justify-self-end">
          {WORDS.next} <ChevronRight />
        </ChipLink>
      )}
    </nav>
  );
}
