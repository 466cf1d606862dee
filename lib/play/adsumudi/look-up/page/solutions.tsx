import type { ReactNode } from "react";
import { SIZES, type Size } from "@/lib/games/adsumudi/card";
import type { Solution } from "@/lib/games/adsumudi/solver";
import { stepsOf } from "@/lib/math/expression";
import { wordsOf } from "@/lib/platform/language/words";
import { pageOf } from "@/lib/platform/paging";
import { ChipLink } from "@/lib/ui/chip";
import { Equation } from "@/lib/ui/equation";
import { Panel } from "@/lib/ui/panel";
import { StepLine } from "../../arithmetic";
import type { SolvedCard } from "../look-up";
import { Pager } from "./pager";

const WORDS = wordsOf("cardHelp");

/** A card can have over 1,500 solutions, so each size shows its plainest few, and the rest come a page at a time. */
const FEW = 3;
const PER_PAGE = 48;

interface SolutionsProps {
  readonly card: SolvedCard;
  /** Its `size` and `page` choose the solutions to show in full. */
  readonly query: URLSearchParams;
  readonly linkTo: (size: Size, page: number) => string;
}

export function Solutions({ card, query, linkTo }: SolutionsProps): ReactNode {
  return (
    <div className="flex flex-col gap-6">
      {SIZES.filter((size) => size <= card.numbers.length).map((size) => {
        const all = card.solutions.filter((solution) => solution.size === size);
        const paged =
          query.get("size") === `${size}` ? pageOf(all, { page: query.getAll("page") }, { size: PER_PAGE }) : null;
        const title = WORDS.withSize({ count: size });
        return (
          <section key={size} id={`with-${size}`} aria-label={title} className="flex scroll-mt-3 flex-col gap-2">
            <h2 className="text-xl">
              {title}{" "}
              <span className="ms-1 font-normal font-sans text-sm text-soft">{WORDS.ways({ count: all.length })}</span>
            </h2>
            {all.length > 0 && (
              <ul className="grid gap-2 sm:grid-cols-2 lg:grid-cols-3">
                {(paged?.rows ?? all.slice(0, FEW)).map((solution) => (
                  <Worked key={solution.text} solution={solution} target={card.target} />
                ))}
              </ul>
            )}
            {paged && <Pager {...paged.paging} linkTo={(page) => linkTo(size, page)} />}
            {!paged && all.length > FEW && (
              <ChipLink href={linkTo(size, 1)} className="self-start">
                {WORDS.seeAll({ count: all.length })}
              </ChipLink>
            )}
          </section>
        );
      })}
    </div>
  );
}

function Worked({ solution, target }: { readonly solution: Solution; readonly target: number }): ReactNode {
  const steps = stepsOf(solution.expression);
  return (
    <li className="grid">
      <Panel>
        <p className="font-display font-semibold text-xl">
          <Equation>{`${solution.text} = ${target}`}</Equation>
        </p>
        {steps.length > 1 && (
          <ol className="mt-1">
            {steps.map((step, order) => (
              <li key={order}>
                <span className="inline-block w-14 text-soft text-xs">{WORDS.step({ number: order + 1 })}</span>
                <StepLine {...step} />
              </li>
            ))}
          </ol>
        )}
        {!solution.plain && <p className="mt-1 text-soft text-xs">{WORDS.notPlain}</p>}
      </Panel>
    </li>
  );
}
