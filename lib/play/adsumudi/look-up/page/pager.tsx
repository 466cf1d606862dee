import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { ChipLink } from "@/lib/ui/chip";

interface PagerProps {
  readonly page: number;
  readonly pages: number;
  readonly noun?: string;
  readonly linkTo: (page: number) => string;
}

export function Pager({ page, pages, noun = "Page", linkTo }: PagerProps): ReactNode {
  if (pages === 1) return null;
  return (
    <nav
      aria-label={`${noun}s`}
      className="mx-auto grid w-full max-w-md grid-cols-[1fr_auto_1fr] cramped:flex cramped:flex-col items-center gap-2"
    >
      {page > 1 && (
        <ChipLink rel="prev" href={linkTo(page - 1)} className="justify-self-start">
          <ChevronLeft /> Previous
        </ChipLink>
      )}
      <span className="col-start-2 text-sm text-soft">
        {noun} {page} of {pages}
      </span>
      {page < pages && (
        <ChipLink rel="next" href={linkTo(page + 1)} className="justify-self-end">
          Next <ChevronRight />
        </ChipLink>
      )}
    </nav>
  );
}
