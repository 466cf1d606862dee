import type { ReactNode } from "react";
import { kindOf } from "@/lib/games/fraction-card";
import { type Curriculum, curriculumOf } from "@/lib/learning/curriculum";
import { type KindPair, kindsIn, type Meetings, type MixUp } from "@/lib/learning/skills/parts";
import { groupBy, sum } from "@/lib/math/lists";
import { entriesOf } from "@/lib/math/totals";
import { listed } from "@/lib/platform/language/lists";
import { wordsOf } from "@/lib/platform/language/words";
import { nameOfKind } from "@/lib/play/match-and-mix/cards/words";
import { showAddress } from "@/lib/play/pictures/address";
import { examplesOf, FEWEST_MISSES, type Finding, nameIfAlone } from "@/lib/teaching/finding";
import { setPracticeFor } from "@/lib/teaching/practice-address";
import { ACTION, type GameReport, ReportPanel } from "@/lib/teaching/report-panel";
import { Link } from "@/lib/ui/link";
import { upToAPage } from "@/lib/ui/pager";

const WORDS = wordsOf("confusedKinds");
const REPORT_WORDS = wordsOf("gameReports");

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
  return listed(kinds.map((kind) => nameOfKind(kind, pack, curriculum)));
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
      WORDS.matched({
        held: nameOfKind(kindOf(held), pack, curriculum),
        other: nameOfKind(kindOf(other), pack, curriculum),
      });
    const [name, pair] = [nameIfAlone(scope, pupilIds), confusionName(confusion, curriculum)];
    return [
      {
        key: `kinds-${pack}-${kinds.join("-").replaceAll("/", "-")}`,
        title: name ? WORDS.oneMixesUp({ name, pair }) : WORDS.severalMixUp({ count: pupilIds.length, pair }),
        namesPupil: Boolean(name),
        counts: WORDS.counts({ mixUps, tries: meetings }),
        pupilIds,
        weight: pupilIds.length * 0.8,
        examples: struggling.flatMap(({ pupilId, latest }) => examplesOf(pupilId, latest, words)),
        tip: WORDS.tip,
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
    <ReportPanel title={WORDS.title} lead={WORDS.lead}>
      {confusions.length === 0 ? (
        <p className="text-sm">{WORDS.none}</p>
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
                    {WORDS.rows[pack]({
                      pair: name,
                      mixUps,
                      tries: meetings,
                      b: (pair) => <b className="font-semibold">{pair}</b>,
                    })}
                  </p>
                  {names.size > 1 && (
                    <p className="wrap-anywhere text-soft text-xs">
                      {repeating.length > 0
                        ? WORDS.repeating({
                            names: listed(upToAPage(repeating.map((id) => names.get(id) ?? "")), "comma"),
                          })
                        : WORDS.nobodyRepeating}
                    </p>
                  )}
                </div>
                {repeating.length > 0 && (
                  <Link href={setPracticeFor(scope, repeating, practice)} className={`${ACTION} shrink-0`}>
                    {REPORT_WORDS.setPractice}
                    <span className="sr-only">: {name}</span>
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
