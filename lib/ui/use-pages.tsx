import { type ReactNode, useState } from "react";
import { isLong, type PageOptions, pageOf } from "@/lib/platform/paging";
import { ChipButton } from "./chip";
import { FindBox, Pager } from "./pager";

/** A page of a list that the browser holds whole, and its pager, which a short list is without. */
export function usePages<Row>(all: readonly Row[], options?: PageOptions<Row>): [rows: Row[], pager: ReactNode] {
  const [wanted, setWanted] = useState({ page: 1, find: "" });
  const { rows, paging } = pageOf(all, wanted, options);
  const pager = isLong(paging) && (
    <Pager
      paging={paging}
      className="pb-2"
      finder={<FindBox value={wanted.find} onChange={({ target }) => setWanted({ page: 1, find: target.value })} />}
      wayTo={(page, words) => <ChipButton onClick={() => setWanted({ ...wanted, page })}>{words}</ChipButton>}
    />
  );
  return [rows, pager];
}
