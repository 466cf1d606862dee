/** What every pager looks like. `QueryPager` turns the pages of a server's list, and `usePages` those of a browser's. */
import type { ComponentProps, ReactNode } from "react";
import { wordsOf } from "@/lib/platform/language/words";
import { PAGE_ROWS, type Paging } from "@/lib/platform/paging";
import { classNames } from "./class-names";

export const PAGER_WORDS = wordsOf("pager");

export function partShown({ page, pages, size, count, find }: Paging): string {
  if (find === null) return PAGER_WORDS.page({ page, pages });
  if (count === 0) return PAGER_WORDS.notFound({ find });
  const part = { first: (page - 1) * size + 1, last: Math.min(count, page * size), count };
  return find ? PAGER_WORDS.found({ ...part, find }) : PAGER_WORDS.part(part);
}

interface PagerProps extends Omit<ComponentProps<"nav">, "children"> {
  readonly paging: Paging;
  /** Where a name is typed. */
  readonly finder: ReactNode;
  /** Draws the way to another page. */
  readonly wayTo: (page: number, words: string) => ReactNode;
}

/** On paper, only the words on which part is shown are left. */
export function Pager({ paging, finder, wayTo, className, ...nav }: PagerProps): ReactNode {
  const { page, pages, find } = paging;
  return (
    <nav
      aria-label={PAGER_WORDS.pages}
      className={classNames("flex scroll-mt-14 flex-wrap items-center gap-x-3 gap-y-1.5", className)}
      {...nav}
    >
      {find !== null && <div className="min-w-0 max-sm:w-full print:hidden">{finder}</div>}
      <p aria-live="polite" className="wrap-anywhere min-w-0 grow text-sm text-soft">
        {partShown(paging)}
      </p>
      <div className="flex gap-1.5 print:hidden">
        {page > 1 && wayTo(page - 1, PAGER_WORDS.previous)}
        {page < pages && wayTo(page + 1, PAGER_WORDS.next)}
      </div>
    </nav>
  );
}

export function FindBox({ onEnter, ...input }: ComponentProps<"input"> & { readonly onEnter?: () => void }): ReactNode {
  return (
    <input
      type="search"
      dir="auto"
      aria-label={PAGER_WORDS.name}
      placeholder={PAGER_WORDS.name}
      autoComplete="off"
      spellCheck={false}
      className="min-h-11 w-full min-w-0 rounded-xl border-2 border-line bg-surface px-3 text-base placeholder:text-soft sm:w-44"
      {...input}
      onKeyDown={(event) => {
        // Without a name it is no field of the form round it, which Enter must not send.
        if (event.key !== "Enter" || input.name) return;
        event.preventDefault();
        onEnter?.();
      }}
    />
  );
}

/** For names in a sentence, which has no pages: as many as a page holds, and then "12 more". */
export function upToAPage(names: readonly string[]): readonly string[] {
  const others = names.length - PAGE_ROWS;
  return others > 1 ? [...names.slice(0, PAGE_ROWS), PAGER_WORDS.more({ count: others })] : names;
}
