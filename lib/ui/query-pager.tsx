"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { isLong, keysOf, type Paging } from "@/lib/platform/paging";
import { address } from "@/lib/platform/query";
import { ChipButton, ChipLink } from "./chip";
import { FindBox, Pager, PAGER_WORDS as WORDS } from "./pager";
import { QueryForm } from "./teacher-navigation";

interface QueryPagerProps {
  readonly paging: Paging;
  /** For a second list on a page: its word in the address, and its pager's name for a screen reader. */
  readonly list?: { readonly key: string; readonly label: string };
  readonly className?: string;
}

/** Pages a list by the address, keeping the rest of its query. It needs no JavaScript. A short list has none. */
export function QueryPager({ paging, list, className }: QueryPagerProps): ReactNode {
  const query = useSearchParams();
  if (!isLong(paging)) return null;
  const keys = keysOf(list?.key);
  const id = `${keys.page}s`;
  // A list of names is under its pager, which may be a long way down a phone's screen.
  const addressOf = (page: number, find: string | null): string =>
    address("", query, { [keys.page]: page, [keys.find]: find }) + (paging.find === null ? "" : `#${id}`);
  const keeps = [...new Set(query.keys())].filter((name) => name !== keys.page && name !== keys.find);
  return (
    <Pager
      id={id}
      aria-label={list?.label ?? WORDS.pages}
      className={className}
      paging={paging}
      finder={
        <QueryForm keeps={keeps} scroll={false} className="flex flex-nowrap gap-1.5 *:not-[input]:shrink-0">
          <FindBox name={keys.find} defaultValue={paging.find ?? ""} />
          <ChipButton type="submit">{WORDS.find}</ChipButton>
          {paging.find && <ChipLink href={addressOf(1, null)}>{WORDS.all}</ChipLink>}
        </QueryForm>
      }
      wayTo={(page, words) => <ChipLink href={addressOf(page, paging.find)}>{words}</ChipLink>}
    />
  );
}
