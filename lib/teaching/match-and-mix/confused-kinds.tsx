import type { ReactNode } from "react";
import { kindOf } from "@/lib/games/fraction-card";
import { type Curriculum, curriculumOf } from "@/lib/learning/curriculum";
import { type KindPair, kindsIn, type Meetings, type MixUp } from "@/lib/learning/skills/parts";
import { triesInWords } from "@/lib/learning/skills/tally";
import { groupBy, sum } from "@/lib/math/lists";
import { entriesOf } from "@/lib/math/totals";
import { nameOfKind } from "@/lib/play/match-and-mix/cards/words";
import { showAddress } from "@/lib/play/pictures/address";
import { examplesOf, FEWEST_MISSES, type Finding, who } from "@/lib/teaching/finding";
import { setPracticeFor } from "@/lib/teaching/practice-address";
import { ACTION, type GameReport, ReportPanel } from "@/lib/teaching/report-panel";
import { Link } from "@/lib/ui/link";
import { upToAPage } from "@/lib/ui/pager";

const MOST_PAIRS = 6;
/** The learner model does not follow pairs of kinds, so a finding also takes this share of a pupil's tries. */
const SHARE_MISSED = 0.3;

interface Counts {
  readonly meetings: number;
  readonly mixUps: number;
}

interface PupilCounts extends Counts {
  readonly pupilId: string;
  readonly latest: readonly MixUp[];
}

interface Confusion extends Counts, ReturnType<typeof kindsIn> {
  readonly pupils: readonly PupilCounts[];
}

function countsOf(pupils: readonly Counts[]): Counts {
  return { meetings: sum(pupils.map(({ meetings }) => meetings)), mixUps: sum(pupils.map(({ mixUps }) => mixUps)) };
}

/** Each pair of kinds that was taken as one kind on a first try, most often first. */
function confusionsIn(played: ReadonlyMap<string, Meetings>): Confusion[] {
  const all = [...played].flatMap(([pupilId, theirs]) =>
    entriesOf(theirs.meetings).map(([pair, meetings]) => {
      const { count: mixUps = 0, latest = [] } = theirs.mixUps[pair] ?? {};
      return { pair, pupilId, meetings, mixUps, latest };
    }),
  );
  return [...groupBy(all, ({ pair }) => pair)]
    .map(([pair, pupils]) => ({ ...kindsIn(pair as KindPair), ...countsOf(pupils), pupils }))
    .filter(({ mixUps }) => mixUps > 0)
    .sort((a, b) => b.mixUps - a.mixUps || b.meetings - a.meetings);
}

/** "quarters and fifths" */
function confusionName({ pack, kinds }: Confusion, curriculum: Curriculum): string {
  return kinds.map((kind) => nameOfKind(kind, pack, curriculum)).join(" and ");
}

export function partFindings({ scope, played }: GameReport<Meetings>): Finding[] {
  const curriculum = curriculumOf(scope.taught);
  return confusionsIn(played).flatMap((confusion): Finding[] => {
    const { pack, kinds, pupils } = confusion;
    const struggling = pupils.filter((each) => each.mixUps >= Math.max(FEWEST_MISSES, each.meetings * SHARE_MISSED));
    const pictured = struggling.at(-1)?.latest.at(-1);
    if (!pictured) return [];
    const pupilIds = struggling.toSorted((a, b) => b.meetings - a.meetings).map(({ pupilId }) => pupilId);
    const { meetings, mixUps } = countsOf(struggling);
    const words = ({ held, other }: MixUp): string =>
      `Matched ${nameOfKind(kindOf(held), pack, curriculum)} with ${nameOfKind(kindOf(other), pack, curriculum)}`;
    return [
      {
        key: `kinds-${pack}-${kinds.join("-").replaceAll("/", "-")}`,
        title: `${who(scope, pupilIds, "mix", "mixes")} up ${confusionName(confusion, curriculum)}`,
        counts: `${mixUps} wrong placements in ${triesInWords(meetings)}.`,
        pupilIds,
        weight: pupilIds.length * 0.8,
        examples: struggling.flatMap(({ pupilId, latest }) => examplesOf(pupilId, latest, words)),
        tip: "Fold two strips of the same length, one for each, and lay them side by side. Count all the equal parts aloud before naming the shaded ones.",
        picture: showAddress({ kind: "fractions", cards: [pictured.held, pictured.other] }),
        topic: { kind: "fractions", pack, kinds: [...kinds] },
        practice: { game: "match-and-mix", pack, kinds: [...kinds] },
      },
    ];
  });
}

export function ConfusedKinds({ scope, played }: GameReport<Meetings>): ReactNode {
  const confusions = confusionsIn(played).slice(0, MOST_PAIRS);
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
            const { pack, kinds, meetings, mixUps, pupils } = confusion;
            const name = confusionName(confusion, curriculumOf(scope.taught));
            const repeating = pupils
              .filter((each) => each.mixUps > 1)
              .sort((a, b) => b.mixUps - a.mixUps)
              .map(({ pupilId }) => pupilId);
            const practice = { game: "match-and-mix" as const, pack, kinds: [...kinds] };
            return (
              <li key={`${pack} ${kinds}`} className="flex items-center justify-between gap-3 py-2">
                <div className="min-w-0">
                  <p className="first-letter:uppercase">
                    <b className="font-semibold">{name}</b>: {mixUps} in {triesInWords(meetings)}
                    {pack !== "parts" && `, in the ${pack} pack`}
                  </p>
                  {names.size > 1 && (
                    <p className="wrap-anywhere text-soft text-xs">
                      {repeating.length > 0
                        ? `More than once: ${upToAPage(repeating.map((id) => names.get(id) ?? "")).join(", ")}`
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
