import type { ReactNode } from "react";
import { OPERATORS } from "@/lib/math/fraction";
import { sum } from "@/lib/math/lists";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { setPracticeFor } from "@/lib/teaching/practice-address";
import { ACTION, type GameReport, ReportPanel } from "@/lib/teaching/report-panel";
import { Link } from "@/lib/ui/link";
import { upToAPage } from "@/lib/ui/pager";
import { FEWEST_OFFERS, LATEST_CARDS, OPERATION_KEYS, operationUse, RARELY } from "./operations";
import type { CardTotals } from "./totals";

const WORDS = wordsOf("operationsUsed");
const REPORT_WORDS = wordsOf("gameReports");

export function OperationsUsed({ scope, played }: GameReport<CardTotals>): ReactNode {
  const uses = scope.pupils.flatMap((pupil) => {
    const theirs = played.get(pupil.id);
    return theirs ? operationUse(theirs.choices).map((use) => ({ ...use, pupil })) : [];
  });
  return (
    <ReportPanel title={WORDS.title} lead={WORDS.lead({ rarely: RARELY, latest: LATEST_CARDS })}>
      {uses.every(({ offered }) => offered === 0) ? (
        <p className="text-sm">{WORDS.none}</p>
      ) : (
        <ul className="divide-y divide-line text-sm">
          {OPERATORS.map((operator) => {
            const all = uses.filter((use) => use.operator === operator);
            const avoiding = all.filter(({ avoided }) => avoided);
            const total = (count: "used" | "offered"): number => sum(all.map((use) => use[count]));
            const practice = { game: "adsumudi", focus: { kind: "operation", operator } } as const;
            const pupilIds = avoiding.map(({ pupil }) => pupil.id);
            const named = avoiding.map(({ pupil, used, offered }) =>
              WORDS.pupil({ name: pupil.shortName, used, offered }),
            );
            const otherwise = all.some(({ offered }) => offered >= FEWEST_OFFERS) ? WORDS.notAvoided : WORDS.tooFew;
            const operation = WORDS.names[OPERATION_KEYS[operator]];
            return (
              <li key={operator} className="flex items-center justify-between gap-3 py-2">
                <div className="min-w-0">
                  <p>
                    {WORDS.used({
                      operation,
                      used: total("used"),
                      offered: total("offered"),
                      b: (name) => <b className="font-semibold capitalize">{name}</b>,
                    })}
                  </p>
                  <p className="wrap-anywhere text-soft text-xs">
                    {named.length > 0 ? WORDS.avoidedBy({ names: listed(upToAPage(named), "comma") }) : otherwise}
                  </p>
                </div>
                {pupilIds.length > 0 && (
                  <Link href={setPracticeFor(scope, pupilIds, practice)} className={`${ACTION} shrink-0`}>
                    {REPORT_WORDS.setPractice}
                    <span className="sr-only">: {operation}</span>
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
