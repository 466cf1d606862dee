import type { ReactNode } from "react";
import { OPERATORS } from "@/lib/math/fraction";
import { sum } from "@/lib/math/lists";
import { setPracticeFor } from "@/lib/teaching/practice-address";
import { ACTION, type GameReport, ReportPanel } from "@/lib/teaching/report-panel";
import { Link } from "@/lib/ui/link";
import { upToAPage } from "@/lib/ui/pager";
import { FEWEST_OFFERS, LATEST_CARDS, OPERATION_NAMES, operationUse, RARELY } from "./operations";
import type { CardTotals } from "./totals";

export function OperationsUsed({ scope, played }: GameReport<CardTotals>): ReactNode {
  const uses = scope.pupils.flatMap((pupil) => {
    const theirs = played.get(pupil.id);
    return theirs ? operationUse(theirs.choices).map((use) => ({ ...use, pupil })) : [];
  });
  return (
    <ReportPanel
      title="Operations that get avoided"
      lead={`Avoided is used on under 1 in ${RARELY} of the cards that offered it, among a pupil’s last ${LATEST_CARDS} without a hint.`}
    >
      {uses.every(({ offered }) => offered === 0) ? (
        <p className="text-sm">No Adsumudi cards in these days. Set some to see which operations get chosen.</p>
      ) : (
        <ul className="divide-y divide-line text-sm">
          {OPERATORS.map((operator) => {
            const all = uses.filter((use) => use.operator === operator);
            const avoiding = all.filter(({ avoided }) => avoided);
            const total = (count: "used" | "offered"): number => sum(all.map((use) => use[count]));
            const practice = { game: "adsumudi", focus: { kind: "operation", operator } } as const;
            const pupilIds = avoiding.map(({ pupil }) => pupil.id);
            const named = avoiding.map(({ pupil, used, offered }) => `${pupil.shortName} (${used} of ${offered})`);
            const otherwise = all.some(({ offered }) => offered >= FEWEST_OFFERS) ? "Not avoided" : "Too few tries";
            return (
              <li key={operator} className="flex items-center justify-between gap-3 py-2">
                <div className="min-w-0">
                  <p>
                    <b className="font-semibold capitalize">{OPERATION_NAMES[operator]}</b>: used on {total("used")} of{" "}
                    {total("offered")}
                  </p>
                  <p className="wrap-anywhere text-soft text-xs">
                    {named.length > 0 ? `Avoided by ${upToAPage(named).join(", ")}` : otherwise}
                  </p>
                </div>
                {pupilIds.length > 0 && (
                  <Link href={setPracticeFor(scope, pupilIds, practice)} className={`${ACTION} shrink-0`}>
                    Set practice<span className="sr-only">: {OPERATION_NAMES[operator]}</span>
                  </Link>
                )}
              </li>
            );
          })}
        </ul>
      )}
    </ReportPanel>
  );
}
