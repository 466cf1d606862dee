import type { ReactNode } from "react";
import { type Curriculum, curriculumOf } from "@/lib/learning/curriculum";
import type { Evidence } from "@/lib/learning/evidence";
import { type Confusion, confusionsIn, type Meeting } from "@/lib/learning/skills/parts";
import { commonest, missesIn, triesInWords } from "@/lib/learning/skills/tally";
import { nameOfKind } from "@/lib/play/match-and-mix/cards/words";
import { showAddress } from "@/lib/play/pictures/address";
import { examplesOf, type Finding, strugglingPupils, who } from "@/lib/teaching/finding";
import { setPracticeFor } from "@/lib/teaching/practice-address";
import { ACTION, ReportPanel, type ReportProps } from "@/lib/teaching/report-panel";
import type { Scope } from "@/lib/teaching/scope";
import { Link } from "@/lib/ui/link";

const MOST_PAIRS = 6;

/** "quarters and fifths" */
function confusionName({ pack, kinds }: Confusion, curriculum: Curriculum): string {
  return kinds.map((kind) => nameOfKind(kind, pack, curriculum)).join(" and ");
}

/** Of the two cards that were taken as one kind. */
function pictureOf({ row: { task }, other }: Meeting): string | undefined {
  if (task.kind !== "lay-card") return undefined;
  const taken = task.takenAsSame.find(({ kind }) => kind === other);
  return taken && showAddress({ kind: "fractions", cards: [task.held.card, taken.card] });
}

export function partFindings(scope: Scope, evidence: readonly Evidence[]): Finding[] {
  const curriculum = curriculumOf(scope.taught);
  return confusionsIn(evidence).flatMap((confusion): Finding[] => {
    const { pack, kinds, meetings } = confusion;
    const pupilIds = strugglingPupils(meetings);
    if (pupilIds.length === 0) return [];
    const tries = meetings.filter(({ row }) => pupilIds.includes(row.personId));
    const misses = missesIn(tries);
    return [
      {
        key: `kinds-${pack}-${kinds.join("-").replaceAll("/", "-")}`,
        title: `${who(scope, pupilIds, "mix", "mixes")} up ${confusionName(confusion, curriculum)}`,
        counts: `${misses.length} wrong placements in ${triesInWords(tries.length)}.`,
        pupilIds,
        weight: pupilIds.length * 0.8,
        examples: examplesOf(
          misses,
          ({ held, other }) =>
            `Matched ${nameOfKind(held, pack, curriculum)} with ${nameOfKind(other, pack, curriculum)}`,
        ),
        tip: "Fold two strips of the same length, one for each, and lay them side by side. Count all the equal parts aloud before naming the shaded ones.",
        picture: misses.map(pictureOf).at(-1),
        topic: { kind: "fractions", pack, kinds: [...kinds] },
        practice: { game: "match-and-mix", pack, kinds: [...kinds] },
      },
    ];
  });
}

export function ConfusedKinds({ scope, evidence }: ReportProps): ReactNode {
  const confusions = confusionsIn(evidence).slice(0, MOST_PAIRS);
  const names = new Map(scope.pupils.map(({ id, shortName }) => [id, shortName]));
  return (
    <ReportPanel
      title="Kinds of part that get confused"
      lead="How often two kinds were matched as one, out of the first tries that put them in a line."
    >
      {confusions.length === 0 ? (
        <p className="text-sm">No mix-ups in these days. A game of Match and Mix shows any that there are.</p>
      ) : (
        <ul className="divide-y divide-line text-sm">
          {confusions.map((confusion) => {
            const { pack, kinds, meetings, mixUps } = confusion;
            const name = confusionName(confusion, curriculumOf(scope.taught));
            const pupils = commonest(mixUps, ({ row }) => row.personId);
            const repeating = pupils.filter(({ length }) => length > 1).map(([{ row }]) => row.personId);
            const practice = { game: "match-and-mix" as const, pack, kinds: [...kinds] };
            return (
              <li key={`${pack} ${kinds}`} className="flex items-center justify-between gap-3 py-2">
                <div className="min-w-0">
                  <p className="first-letter:uppercase">
                    <b className="font-semibold">{name}</b>: {mixUps.length} in {triesInWords(meetings.length)}
                    {pack !== "parts" && `, in the ${pack} pack`}
                  </p>
                  {names.size > 1 && (
                    <p className="wrap-anywhere text-soft text-xs">
                      {repeating.length > 0
                        ? `More than once: ${repeating.map((id) => names.get(id)).join(", ")}`
                        : "Nobody more than once"}
                    </p>
                  )}
                </div>
                {repeating.length > 0 && (
                  <Link href={setPracticeFor(scope, repeating, practice)} className={`${ACTION} shrink-0`}>
                    Set practice<span className="sr-only">: {name}</span>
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
